find_package(PkgConfig REQUIRED)
pkg_check_modules(gmock REQUIRED IMPORTED_TARGET gmock)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET tinygltf)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)
pkg_check_modules(encoders REQUIRED IMPORTED_TARGET draco libwebp)
find_package(meshoptimizer REQUIRED)
find_package(hwy REQUIRED)
find_package(rapidcheck REQUIRED)

lapidary_precompiled_header(EngineTests lapidary-headers PkgConfig::gmock)

# Few programs: linking and starting Qt cost more than most tests do.
function(lapidary_test_program name header level)
    cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "FILES;LINK")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FILES})
    add_executable(${name} ${sources})
    lapidary_unity(${name})
    lapidary_compile(${name} ${header} ${level})
    target_link_libraries(${name} PRIVATE lapidary-test-support ${arg_LINK})
endfunction()

# Registers NAME-1 to NAME-COUNT, which each run a share of a GoogleTest program's tests, so that ctest can run them
# side by side.
function(lapidary_sharded_test name count)
    foreach(shard RANGE 1 ${count})
        math(EXPR index "${shard} - 1")
        add_test(NAME ${name}-${shard} COMMAND ${ARGN})
        set_tests_properties(${name}-${shard} PROPERTIES ENVIRONMENT "GTEST_TOTAL_SHARDS=${count};GTEST_SHARD_INDEX=${index}")
    endforeach()
endfunction()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(lapidary-test-support STATIC ${support})
lapidary_unity(lapidary-test-support)
lapidary_compile(lapidary-test-support Engine -O1)
target_include_directories(lapidary-test-support PUBLIC .)
target_link_libraries(lapidary-test-support PRIVATE PkgConfig::tinygltf PUBLIC lapidary-engine)
# The peer of the benchmark `mesh` is built as the mesher is.
set_source_files_properties(support/ReferenceMesher.cpp PROPERTIES
    SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O3>)
set_property(SOURCE support/Games.cpp PROPERTY COMPILE_DEFINITIONS LAPIDARY_GAMES="${PROJECT_SOURCE_DIR}/resources/games"
    LAPIDARY_FORMATS="${CMAKE_CURRENT_SOURCE_DIR}/formats")

file(GLOB fuzz_targets CONFIGURE_DEPENDS fuzz/*.cpp)
add_library(lapidary-fuzz-targets STATIC ${fuzz_targets} fuzz/driver/LibFuzzer.cpp)
lapidary_unity(lapidary-fuzz-targets)
set_property(SOURCE fuzz/driver/LibFuzzer.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
lapidary_compile(lapidary-fuzz-targets Engine -O1)
target_link_libraries(lapidary-fuzz-targets PUBLIC lapidary-test-support)
if(LAPIDARY_SANITIZE MATCHES fuzzer)
    add_executable(lapidary-fuzz fuzz/driver/LibFuzzer.cpp)
    target_link_libraries(lapidary-fuzz PRIVATE lapidary-fuzz-targets -fsanitize=fuzzer)
endif()

lapidary_test_program(engine-tests EngineTests -O1 FILES engine/*.cpp counting/*.cpp LINK lapidary-fuzz-targets PkgConfig::gmock PkgConfig::lua PkgConfig::sqlite rapidcheck hwy::hwy
    PkgConfig::encoders meshoptimizer::meshoptimizer)
lapidary_sharded_test(engine 4 engine-tests --gtest_brief=1)
add_test(NAME engine-without-fma COMMAND engine-tests --gtest_brief=1 --gtest_filter=*Golden*)
set_tests_properties(engine-without-fma PROPERTIES ENVIRONMENT GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-AVX2,-FMA4)

if(NOT LAPIDARY_APP)
    return()
endif()
find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)
find_package(benchmark REQUIRED)

# Each of these tests has a display of its own, with its own pointer and keyboard focus.
set(on_xvfb "${PROJECT_SOURCE_DIR}/scripts/on-xvfb")

lapidary_precompiled_header(AppTests lapidary-headers PkgConfig::gmock Qt6::Quick Qt6::Test)
lapidary_test_program(app-tests AppTests -O1 FILES app/*.cpp models/*.cpp models/*.h e2e/*.cpp counting/*.cpp
    engine/Property.cpp LINK lapidary-app PkgConfig::gmock Qt6::Test rapidcheck)
set_target_properties(app-tests PROPERTIES AUTOMOC ON)

set_property(SOURCE app/Paths.cpp PROPERTY COMPILE_DEFINITIONS
    LAPIDARY_SOURCE="${PROJECT_SOURCE_DIR}" LAPIDARY_BUILD="${PROJECT_BINARY_DIR}" LAPIDARY_CMAKE="${CMAKE_COMMAND}")
add_dependencies(app-tests lapidary)
# Not brief, so that a crash has the name of its test before it.
lapidary_sharded_test(app 6 "${on_xvfb}" $<TARGET_FILE:app-tests>)

add_test(NAME generated COMMAND lapidary-generate "${PROJECT_SOURCE_DIR}" --check)

# Debian's own Python, which has its packages, whatever else is on the path.
find_program(PYTHON_PROGRAM python3 HINTS /usr/bin REQUIRED)
add_test(NAME schemas COMMAND "${PYTHON_PROGRAM}" -B "${CMAKE_CURRENT_SOURCE_DIR}/schemas.py" $<TARGET_FILE:lapidary>)
add_test(NAME released COMMAND "${PYTHON_PROGRAM}" -B "${CMAKE_CURRENT_SOURCE_DIR}/formats/released.py" $<TARGET_FILE:lapidary>)
add_test(NAME manual COMMAND "${on_xvfb}" "${PYTHON_PROGRAM}" -B "${CMAKE_CURRENT_SOURCE_DIR}/manual/follow.py" $<TARGET_FILE:lapidary>)
# The sanitizers set aside more address space than its memory cap allows.
if(NOT LAPIDARY_SANITIZE)
    add_test(NAME limits COMMAND "${PYTHON_PROGRAM}" -B "${CMAKE_CURRENT_SOURCE_DIR}/limits" $<TARGET_FILE:lapidary>)
endif()

lapidary_test_program(qml-tests Qt -O1 FILES qml/*.cpp LINK lapidary-app Qt6::QuickTest)
set_target_properties(qml-tests PROPERTIES AUTOMOC ON)
qt_add_qml_module(qml-tests URI Lapidary.Testing VERSION 1.0 RESOURCE_PREFIX /qt/qml SOURCES qml/Mock.h
    OUTPUT_DIRECTORY "${QT_QML_OUTPUT_DIRECTORY}/Lapidary/Testing")
target_include_directories(qml-tests PRIVATE qml)
add_test(NAME qml COMMAND "${on_xvfb}" $<TARGET_FILE:qml-tests> -input "${CMAKE_CURRENT_SOURCE_DIR}/qml")
# This also catches a warning from before the first test, while the screen loads.
set_tests_properties(qml PROPERTIES FAIL_REGULAR_EXPRESSION "QWARN;\\.qml:[0-9]+")

# Only scripts/bench builds these. clang-tidy reads them with the rest.
lapidary_test_program(lapidary-bench Qt -O3 FILES bench/*.cpp bench/*.h LINK lapidary-app benchmark::benchmark PkgConfig::bullet)
set_target_properties(lapidary-bench PROPERTIES AUTOMOC ON EXCLUDE_FROM_ALL ON)

add_executable(empty-window EXCLUDE_FROM_ALL peers/EmptyWindow.cpp)
target_link_libraries(empty-window PRIVATE Qt6::Quick3D)
add_dependencies(lapidary-bench empty-window)
