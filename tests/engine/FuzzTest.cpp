#include "core/Error.h"
#include "core/Files.h"
#include "fuzz/Targets.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace lapidary::test {
namespace {

/// Returns the refusal, or nothing.
std::string refusalBy(const FuzzTarget& target, const std::string& input)
{
    try {
        target.read(input);
        return {};
    } catch (const Error& error) {
        return error.what();
    }
}

TEST(Fuzzing, EachTargetAcceptsItsSeeds)
{
    for (const FuzzTarget& target : fuzzTargets()) {
        const std::vector seeds = target.seeds();
        EXPECT_FALSE(seeds.empty()) << target.name;
        for (const std::string& seed : seeds)
            EXPECT_EQ(refusalBy(target, seed), "") << target.name << ": " << seed.substr(0, 40);
    }
}

/// Most of those faults show only under the sanitizers.
TEST(Fuzzing, WhatWasFoundIsReadOrRefused)
{
    int finds = 0;
    for (const auto& entry : std::filesystem::directory_iterator(findsFolder())) {
        const std::string name = pathText(entry.path().filename());
        const std::span targets = fuzzTargets();
        const auto target = std::ranges::find(targets, name.substr(0, name.find('-')), &FuzzTarget::name);
        ASSERT_NE(target, targets.end()) << name;
        EXPECT_NO_THROW(refusalBy(*target, readFile(entry.path(), 1))) << name;
        ++finds;
    }
    EXPECT_GT(finds, 0);
}

} // namespace
} // namespace lapidary::test
