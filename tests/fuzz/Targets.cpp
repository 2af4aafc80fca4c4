#include "fuzz/Readers.h"

#include "support/Games.h"

#include <stdexcept>

namespace lapidary::test {

void insist(bool holds, const char* claim)
{
    if (!holds)
        throw std::logic_error(std::string("it does not hold that ") + claim);
}

std::filesystem::path findsFolder()
{
    return checkoutFolder() / "tests/fuzz/finds";
}

std::span<const FuzzTarget> fuzzTargets()
{
    static const std::vector all = [] {
        std::vector targets = gameTargets();
        const std::vector more = fileTargets();
        targets.insert(targets.end(), more.begin(), more.end());
        return targets;
    }();
    return all;
}

} // namespace lapidary::test
