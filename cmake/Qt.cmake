find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core DBus Gui LinguistTools OpenGL Qml Quick Quick3D)

# Every module is static. With QT_STATICPLUGIN everywhere, their plugins can share the precompiled header.
add_compile_definitions(QT_STATICPLUGIN QT_NO_KEYWORDS QT_NO_CAST_FROM_ASCII QT_NO_NARROWING_CONVERSIONS_IN_CONNECT)
set(QT_QML_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/qml-modules")

lapidary_precompiled_header(Qt lapidary-headers Qt6::Quick)
lapidary_precompiled_header(Qml Threads::Threads Qt6::Qml)

# A static library that is also the QML module Lapidary.<name>. Further arguments go to qt_add_qml_module.
# The program and the tests link lapidary-qml, which gathers the plugins of them all.
add_library(lapidary-qml INTERFACE)
function(lapidary_qml_module target name header level)
    qt_add_library(${target} STATIC)
    set_target_properties(${target} PROPERTIES AUTOMOC ON QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
    lapidary_unity(${target})
    lapidary_compile(${target} ${header} ${level})
    qt_add_qml_module(${target} URI Lapidary.${name} VERSION 1.0 RESOURCE_PREFIX /qt/qml ${ARGN})
    target_link_libraries(lapidary-qml INTERFACE ${target}plugin)
    # Qt generates a few small files for each module, whose time all goes into its headers.
    foreach(generated ${target}plugin ${target}plugin_init ${target}_qmlcache)
        if(TARGET ${generated})
            lapidary_compile(${generated} Qml -O1)
        endif()
    endforeach()
endfunction()

# moc 6.4 cannot parse libstdc++'s <concepts>, and needs nothing from it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
