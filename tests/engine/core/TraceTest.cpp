#include "core/Trace.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <thread>

namespace lapidary::test {
namespace {

TEST(Trace, ZonesNestByThreadOnlyWhileTheyAreTimed)
{
    const auto work = [] {
        const Zone outer("outer");
        for (int turn = 0; turn < 3; ++turn)
            const Zone inner("inner");
    };
    work();
    EXPECT_THAT(Zone::take(), testing::IsEmpty());

    Zone::setTiming(true);
    for (const char* name : {"helper", static_cast<const char*>(nullptr)}) {
        const std::jthread thread([&] {
            nameThread(name);
            work();
        });
    }
    Zone::setTiming(false);
    Trace trace;
    trace.add(Zone::take(), zoneClock());
    trace.count("Entities", 7, zoneClock());
    const std::vector totals = trace.totals(0);
    ASSERT_EQ(totals.size(), 2);
    EXPECT_EQ(std::tie(totals[0].thread, totals[0].name, totals[0].depth, totals[0].calls),
              std::tuple("helper", "outer", 0, 1));
    EXPECT_EQ(std::tie(totals[1].name, totals[1].depth, totals[1].calls), std::tuple("inner", 1, 3));
    EXPECT_GE(totals[0].ms, totals[1].ms);

    std::map<std::string, int> phases;
    const nlohmann::json json = nlohmann::json::parse(trace.toJson());
    for (const nlohmann::json& event : json.at("traceEvents"))
        ++phases[event.at("ph")];
    EXPECT_EQ(std::pair(phases["X"], phases["C"]), std::pair(4, 1));

    trace.add({}, zoneClock() + 11'000'000'000);
    EXPECT_THAT(trace.zones(), testing::IsEmpty());
}

} // namespace
} // namespace lapidary::test
