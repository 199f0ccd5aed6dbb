# Compiles the catalogue of each language in LINGUAS. They land in this folder of the build, laid
# out as they are installed, so the programs speak them from there too. update.sh keeps them current.
catalogues = import('i18n').gettext('ronda')[0]
