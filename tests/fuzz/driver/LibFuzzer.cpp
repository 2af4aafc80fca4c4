// One libFuzzer program for all targets. LAPIDARY_FUZZ names the one to run, and its seeds are written into
// the folder LAPIDARY_SEEDS.

#include "core/Error.h"
#include "core/Files.h"
#include "fuzz/Targets.h"

#include <algorithm>
#include <iostream>

namespace {

const lapidary::test::FuzzTarget& chosenTarget()
{
    static const auto& target = []() -> const lapidary::test::FuzzTarget& {
        const char* name = std::getenv("LAPIDARY_FUZZ"); // NOLINT(concurrency-mt-unsafe): there is one thread
        for (const auto& known : lapidary::test::fuzzTargets()) {
            if (name && std::string_view(name) == known.name)
                return known;
        }
        for (const auto& known : lapidary::test::fuzzTargets())
            std::cout << known.name << std::endl;
        std::_Exit(name ? 2 : 0);
    }();
    return target;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer has these names
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/)
{
    const char* folder = std::getenv("LAPIDARY_SEEDS"); // NOLINT(concurrency-mt-unsafe)
    int number = 0;
    for (const std::string& seed : chosenTarget().seeds()) {
        if (folder)
            lapidary::writeFileAtomically(
                std::filesystem::path(folder) / ("seed-" + std::to_string(++number)), seed);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    try {
        chosenTarget().read({reinterpret_cast<const char*>(data), size});
    } catch (const lapidary::Error&) {
        return 0;
    }
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed)
{
    lapidary::Random random(seed);
    if (random.chance(0.3F))
        return LLVMFuzzerMutate(data, size, most);
    try {
        const std::string mutated =
            chosenTarget().mutate({reinterpret_cast<const char*>(data), size}, random);
        return static_cast<std::size_t>(std::copy_n(mutated.begin(), std::min(mutated.size(), most), data) -
                                        data);
    } catch (const lapidary::Error&) {
        return LLVMFuzzerMutate(data, size, most);
    }
}
// NOLINTEND(readability-identifier-naming)
