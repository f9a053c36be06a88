shipped_data = \
	etc/keepers/adult.cfg \
	etc/keepers/elite.cfg \
	etc/keepers/goalie.cfg \
	etc/keepers/pro.cfg \
	etc/keepers/rookie.cfg \
	etc/keepers/u11.cfg \
	etc/keepers/u13.cfg \
	etc/keepers/u17.cfg \
	etc/themes/colour-blind.cfg \
	etc/themes/default.cfg
