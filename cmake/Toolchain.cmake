set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# A library compiles without waiting for those that it links to.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_BINDIR}")

# Relative paths let checkouts in different places share one cache. Without its inode cache, ccache would read hundreds
# of megabytes of precompiled header for each file.
find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER
        "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
        CCACHE_INODECACHE=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime "${CCACHE_PROGRAM}")
endif()

# More compilers than cores only slow each other down, and each may take 1.5 GiB.
cmake_host_system_information(RESULT machine QUERY NUMBER_OF_LOGICAL_CORES TOTAL_PHYSICAL_MEMORY)
list(GET machine 0 compilers)
list(GET machine 1 memory)
math(EXPR fitting "(${memory} + 1535) / 1536")
if(fitting LESS compilers)
    set(compilers ${fitting})
endif()
set_property(GLOBAL APPEND PROPERTY JOB_POOLS compile=${compilers})
set(CMAKE_JOB_POOL_COMPILE compile)

# Most of a file's time goes into headers. What is local to a file therefore needs a name that is unique in its target.
function(lapidary_unity target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${LAPIDARY_UNITY} UNITY_BUILD_BATCH_SIZE 32 ${ARGN})
endfunction()

# Names the libraries whose headers are in cmake/precompiled/HEADER.h.
function(lapidary_precompiled_header header)
    add_library(header-${header} INTERFACE)
    target_link_libraries(header-${header} INTERFACE ${ARGN})
endfunction()

function(lapidary_optimise target level)
    # These passes take a sixth of GCC's time, and do little for code that nothing waits for.
    if(level STREQUAL "-O1" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        list(APPEND level -fno-inline-functions-called-once -fno-tree-pta -fno-ipa-modref -fno-ipa-reference -fno-dse
            -fno-tree-dse -fno-tree-dominator-opts -fno-tree-loop-optimize -fno-move-loop-invariants -fno-thread-jumps
            -fno-tree-sink -fno-tree-bit-ccp)
    endif()
    target_compile_options(${target} PRIVATE "$<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:${level}>")
endfunction()

# Gives a target one of those headers, and its level of optimisation in a release. -O1 compiles in about half the time
# of -O3, so only code that a tick or a frame waits for asks for more. A header is compiled once for each level, since
# GCC 12 crashes on one from another.
function(lapidary_compile target header level)
    target_link_libraries(${target} PRIVATE header-${header})
    lapidary_optimise(${target} ${level})
    if(NOT LAPIDARY_PRECOMPILE)
        return()
    endif()
    set(shared precompiled-${header})
    if(CMAKE_BUILD_TYPE STREQUAL "Release")
        string(APPEND shared ${level})
    endif()
    if(NOT TARGET ${shared})
        file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/Empty.cpp" CONTENT "")
        add_library(${shared} OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/Empty.cpp")
        target_link_libraries(${shared} PRIVATE header-${header})
        lapidary_optimise(${shared} ${level})
        target_precompile_headers(${shared} PRIVATE "${PROJECT_SOURCE_DIR}/cmake/precompiled/${header}.h")
    endif()
    target_precompile_headers(${target} REUSE_FROM ${shared})
endfunction()

if(MSVC)
    add_compile_options(/W4 /utf-8 /fp:precise)
else()
    string(REPLACE -O3 -O1 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    # Executables too, so that they can share the libraries' precompiled headers.
    set(CMAKE_CXX_COMPILE_OPTIONS_PIE -fPIC)
    # Nothing replaces our functions at load time, so calls between them can be direct and inlined.
    add_compile_options(-fvisibility=hidden -fvisibility-inlines-hidden)
    # A fused multiply-add rounds differently, and the simulation must give the same bits everywhere.
    add_compile_options(-ffp-contract=off -fno-math-errno)
    add_compile_options("-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual -Wfloat-conversion)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # GCC's garbage collector would walk the precompiled header again and again, for a sixth of the time.
        add_compile_options(--param=ggc-min-heapsize=786432)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND LAPIDARY_UNITY)
        # GCC takes the files of a unity build for headers, and warns of their local types.
        add_compile_options(-Wno-subobject-linkage)
    endif()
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
