shipped_data = \
	etc/themes/colour-blind.cfg \
	etc/themes/default.cfg
