#include "engine/Property.h"

#include <rapidcheck.h>

#include <sstream>

namespace lapidary::test {

void checkProperty(int cases, int largestSize, const std::function<std::string(Random&, int)>& property)
{
    rc::detail::TestParams parameters = rc::detail::configuration().testParams;
    if (!std::getenv("RC_PARAMS"))
        parameters.seed = 1;
    parameters.maxSuccess = cases;

    const auto testable = [&] {
        Random random(
            *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>())));
        const std::string failure =
            property(random, *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(1, largestSize + 1)));
        RC_ASSERT(failure == std::string());
    };
    const rc::detail::TestResult result =
        rc::detail::checkTestable(testable, rc::detail::TestMetadata{}, parameters);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

} // namespace lapidary::test
