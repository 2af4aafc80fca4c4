find_package(Threads REQUIRED)
find_package(glm REQUIRED)
find_package(hwy REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
# The build of Lua as C++, whose errors are exceptions and so run destructors.
pkg_search_module(lua REQUIRED IMPORTED_TARGET GLOBAL lua5.4-c++ lua++5.4 lua++)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET GLOBAL sqlite3)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)
pkg_check_modules(draco REQUIRED IMPORTED_TARGET draco)
pkg_check_modules(webp REQUIRED IMPORTED_TARGET libwebp)
pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-uc icu-i18n)

add_library(lapidary-headers INTERFACE)
target_include_directories(lapidary-headers INTERFACE .)
target_link_libraries(lapidary-headers INTERFACE glm::glm Threads::Threads)
lapidary_precompiled_header(Standard lapidary-headers)
lapidary_precompiled_header(Engine lapidary-headers)

# The engine is one library, since the kernel calls the tables that gameplay/ defines. scripts/layers.py says which
# folder may include which.
add_library(lapidary-engine STATIC)
target_link_libraries(lapidary-engine PUBLIC lapidary-headers)

function(lapidary_engine_objects name sources header level)
    add_library(lapidary-${name} OBJECT ${sources})
    lapidary_unity(lapidary-${name})
    lapidary_compile(lapidary-${name} ${header} ${level})
    target_link_libraries(lapidary-${name} PRIVATE ${ARGN})
    # Draco's library exports old copies of stb and tinygltf, so those are linked before it.
target_link_libraries(lapidary-engine PRIVATE lapidary-${name})
endfunction()

# The files that a tick, a frame or a save waits for, in the folders that otherwise get -O1.
set(hot
    content/MapLevel.cpp content/ValueType.cpp content/timelines/Timeline.cpp
    storage/ColumnFormat.cpp storage/Packing.cpp
    authoring/timelines/Sheet.cpp authoring/timelines/SheetDrawing.cpp authoring/timelines/TimelineText.cpp
    authoring/voxels/BlockMix.cpp authoring/voxels/Brushes.cpp authoring/voxels/LevelTerrain.cpp
    authoring/voxels/Sculpting.cpp authoring/voxels/Voxels.cpp)

# The loops over thousands of bullets and monsters, which need -O3's inlining.
set(hottest
    gameplay/bullets/BulletSimulation.cpp gameplay/bullets/FlowFields.cpp gameplay/bullets/Swarming.cpp
    gameplay/bullets/Targets.cpp gameplay/bullets/Walls.cpp)

# lapidary_engine_folder(FOLDER PRECOMPILED_HEADER OPTIMISATION [LIBRARY...])
function(lapidary_engine_folder folder header level)
    file(GLOB_RECURSE sources RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS "${folder}/*.cpp")
    list(REMOVE_ITEM sources ${hot} ${hottest})
    lapidary_engine_objects(${folder} "${sources}" ${header} ${level} ${ARGN})
endfunction()

# The linker keeps the first copy of an inline function, so the most optimised folders come first.
lapidary_engine_folder(voxel Standard -O3)
lapidary_engine_folder(lighting Standard -O3)
lapidary_engine_folder(meshing Standard -O3)
lapidary_engine_folder(worldgen Standard -O3 hwy::hwy)
lapidary_engine_folder(physics Standard -O3 PkgConfig::bullet)
lapidary_engine_folder(core Standard -O3 PkgConfig::icu PkgConfig::xxhash)
lapidary_engine_folder(ecs Standard -O3)
lapidary_engine_folder(tiles Standard -O3)
lapidary_engine_folder(animation Standard -O3)
lapidary_engine_folder(formats Standard -O3
    PkgConfig::stb PkgConfig::draco PkgConfig::webp PkgConfig::zstd ZLIB::ZLIB meshoptimizer::meshoptimizer
    nlohmann_json::nlohmann_json pugixml::pugixml)
lapidary_engine_objects(hottest "${hottest}" Standard -O3)
lapidary_engine_folder(gameplay Engine -O2 PkgConfig::lua hwy::hwy)
lapidary_engine_folder(sim Engine -O2 PkgConfig::lua)
lapidary_engine_objects(hot "${hot}" Engine -O2 PkgConfig::zstd)
lapidary_engine_folder(content Engine -O1)
lapidary_engine_folder(storage Engine -O1 PkgConfig::sqlite PkgConfig::zstd)
lapidary_engine_folder(testing Engine -O1 PkgConfig::lua)
lapidary_engine_folder(authoring Engine -O1)

# Highway includes these again for each of its targets.
set_property(SOURCE worldgen/Noise.cpp gameplay/bullets/Flight.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
# In a large unit GCC stops inlining before it reaches the mesher's inner loops.
set_property(SOURCE meshing/Mesher.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
set_property(SOURCE core/Version.cpp PROPERTY COMPILE_DEFINITIONS LAPIDARY_VERSION="${PROJECT_VERSION}")

# Each build looks up the commit, which packed games name.
set(commit_file "${CMAKE_CURRENT_BINARY_DIR}/generated/Commit.inc")
add_custom_target(lapidary-commit BYPRODUCTS "${commit_file}"
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DOUTPUT=${commit_file}" -P "${PROJECT_SOURCE_DIR}/cmake/Commit.cmake")
add_dependencies(lapidary-core lapidary-commit)
set_property(SOURCE core/Version.cpp PROPERTY INCLUDE_DIRECTORIES "${CMAKE_CURRENT_BINARY_DIR}/generated")

# The Lua half of the rules' library, as a string literal.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS sim/rules/library.lua)
file(READ sim/rules/library.lua LIBRARY_SOURCE)
file(CONFIGURE OUTPUT generated/LibrarySource.inc CONTENT "R\"lua(@LIBRARY_SOURCE@)lua\"" @ONLY)
target_include_directories(lapidary-sim PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
