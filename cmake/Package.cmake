# The Debian package. dpkg-shlibdeps finds the libraries that are linked; those below are loaded while it runs.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME lapidary)
set(CPACK_PACKAGE_CONTACT "The Lapidary project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "game shell and editor for voxel and tile games")
set(CPACK_PACKAGE_DESCRIPTION "A game is a folder of JSON, Lua, QML and Tiled maps. Lapidary plays it, edits
its levels, timelines, achievements and screens, and packs it for players.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(loaded
    fonts-inter libgl1-mesa-dri libglx-mesa0 libqt6svg6 qt6-qpa-plugins
    qml6-module-qt-labs-folderlistmodel qml6-module-qtqml qml6-module-qtqml-models qml6-module-qtqml-workerscript
    qml6-module-qtquick qml6-module-qtquick-controls qml6-module-qtquick-dialogs qml6-module-qtquick-layouts
    qml6-module-qtquick-templates qml6-module-qtquick-window qml6-module-quick3d)
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
include(CPack)
