set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_BINDIR}")

# Relative paths let checkouts in different places share one cache.
find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER
        "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 "${CCACHE_PROGRAM}")
endif()

# Most of a file's time goes into headers. What is local to a file therefore needs a name that is unique in its target.
function(lapidary_unity target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${LAPIDARY_UNITY} UNITY_BUILD_BATCH_SIZE 6 ${ARGN})
endfunction()

if(MSVC)
    add_compile_options(/W4 /utf-8 /fp:precise)
else()
    # A fused multiply-add rounds differently, and the simulation must give the same bits everywhere.
    add_compile_options(-ffp-contract=off -fno-math-errno)
    add_compile_options("-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual -Wfloat-conversion)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 wrongly reports these for "text" + std::string, and for a string in a variant or an aggregate.
        add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
    endif()

    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold HAVE_MOLD)
    if(HAVE_MOLD)
        add_link_options(-fuse-ld=mold)
    endif()
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${LAPIDARY_STRICT})

if(LAPIDARY_SANITIZE)
    add_compile_options(-fsanitize=${LAPIDARY_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${LAPIDARY_SANITIZE})
endif()
