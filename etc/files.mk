shipped_data = \
	etc/keepers/adult.cfg \
	etc/keepers/elite.cfg \
	etc/keepers/goalie.cfg \
	etc/keepers/pro.cfg \
	etc/keepers/rookie.cfg \
	etc/keepers/u11.cfg \
	etc/keepers/u13.cfg \
	etc/keepers/u17.cfg \
	etc/pitches/11v11.cfg \
	etc/pitches/5v5.cfg \
	etc/pitches/7v7.cfg \
	etc/pitches/9v9.cfg \
	etc/pitches/futsal.cfg \
	etc/pitches/rink.cfg \
	etc/scenarios/free-kick.cfg \
	etc/themes/colour-blind.cfg \
	etc/themes/default.cfg
