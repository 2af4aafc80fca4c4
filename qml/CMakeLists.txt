# One module for each folder: all its QML files and pictures. A file that says `pragma Singleton` is one.
function(lapidary_qml_folder name)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${name}/*.qml")
    file(GLOB_RECURSE pictures CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${name}/*.png" "${name}/*.svg")
    foreach(file IN LISTS files pictures)
        file(RELATIVE_PATH alias "${CMAKE_CURRENT_SOURCE_DIR}/${name}" "${CMAKE_CURRENT_SOURCE_DIR}/${file}")
        set_source_files_properties("${file}" PROPERTIES QT_RESOURCE_ALIAS "${alias}")
    endforeach()
    foreach(file IN LISTS files)
        file(STRINGS "${file}" singleton REGEX "^pragma Singleton")
        if(singleton)
            set_source_files_properties("${file}" PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
        endif()
    endforeach()
    string(TOLOWER "lapidary-qml-${name}" target)
    lapidary_qml_module(${target} ${name} QML_FILES ${files} RESOURCES ${pictures}
        OUTPUT_DIRECTORY "${QT_QML_OUTPUT_DIRECTORY}/Lapidary/${name}")
    lapidary_unity(${target} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

lapidary_qml_folder(Achievements)
lapidary_qml_folder(Controls)
lapidary_qml_folder(Designer)
lapidary_qml_folder(Editor)
lapidary_qml_folder(EditorTheme)
lapidary_qml_folder(Hud)
lapidary_qml_folder(Menus)
lapidary_qml_folder(Viewport)

# What qmllint and qmlls need to understand a game's screens. `lapidary new` copies it into each game.
set(type_folder "${CMAKE_INSTALL_DATADIR}/lapidary/qml/Lapidary")
foreach(name Achievements Controls Facets Hud Menus Theme Viewport Scene)
    file(GLOB files CONFIGURE_DEPENDS "${name}/*.qml")
    string(TOLOWER "lapidary-${name}" target)
    if(files)
        string(TOLOWER "lapidary-qml-${name}" target)
    endif()
    list(APPEND files "${QT_QML_OUTPUT_DIRECTORY}/Lapidary/${name}/qmldir" "${QT_QML_OUTPUT_DIRECTORY}/Lapidary/${name}/${target}.qmltypes")
    set(folder "${PROJECT_BINARY_DIR}/${type_folder}/${name}")
    add_custom_command(OUTPUT "types-${name}.stamp" DEPENDS ${target} ${files}
        COMMAND "${CMAKE_COMMAND}" -E rm -rf "${folder}"
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
        COMMAND "${CMAKE_COMMAND}" -E copy ${files} "${folder}"
        COMMAND "${CMAKE_COMMAND}" -E touch "types-${name}.stamp" VERBATIM)
    list(APPEND type_stamps "types-${name}.stamp")
endforeach()
add_custom_target(lapidary-qml-types ALL DEPENDS ${type_stamps})
add_dependencies(lapidary lapidary-qml-types)
install(DIRECTORY "${PROJECT_BINARY_DIR}/${type_folder}/" DESTINATION "${type_folder}")
