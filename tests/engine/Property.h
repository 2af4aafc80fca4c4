#pragma once

#include "core/Error.h"
#include "core/Random.h"

#include <gmock/gmock.h>

#include <functional>

namespace lapidary::test {

/// Runs a RapidCheck property on a number of cases from a fixed seed; RC_PARAMS="seed=N" picks others. The
/// property draws from the Random that it is given, makes about `size` steps, and returns what went wrong, if
/// anything. A failure is shrunk to the fewest steps.
void checkProperty(int cases, int largestSize,
                   const std::function<std::string(Random& random, int size)>& property);

template <typename List>
auto& anyOf(List& list, Random& random)
{
    return *std::next(list.begin(), random.below(static_cast<int>(list.size())));
}

/// The message of the Error that a call throws, or "no error".
template <typename Call>
std::string errorOf(Call call)
{
    try {
        static_cast<void>(call());
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

} // namespace lapidary::test
