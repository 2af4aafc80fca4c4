#include "bench/Bench.h"

#include "cli/Arguments.h"

#include <benchmark/benchmark.h>

#include <iostream>
#include <map>
#include <thread>

namespace lapidary::bench {
namespace {

class FastestRun : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override
    {
        for (const Run& run : runs) {
            if (run.run_type == Run::RT_Iteration)
                nanoseconds = std::min(nanoseconds, run.GetAdjustedCPUTime());
        }
    }

    double nanoseconds = std::numeric_limits<double>::infinity();
};

} // namespace

double nanosecondsEach(const std::function<void(std::int64_t)>& work)
{
    const auto body = [&](benchmark::State& state) {
        while (state.KeepRunningBatch(state.max_iterations))
            work(state.max_iterations);
    };
    benchmark::RegisterBenchmark("case", body)->MinTime(0.08)->Repetitions(7);
    FastestRun fastest;
    benchmark::RunSpecifiedBenchmarks(&fastest);
    benchmark::ClearRegisteredBenchmarks();
    return fastest.nanoseconds;
}

double threadCpuMs()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

void useNullRenderer()
{
    qputenv("QSG_RHI_BACKEND", "null");
    qputenv("QSG_RENDER_LOOP", "basic");
    qputenv("QT_QPA_UPDATE_IDLE_TIME", "0");
}

void Pacer::awaitNext()
{
    m_due = std::max(m_due + std::chrono::nanoseconds(std::chrono::seconds(1)) / 60,
                     std::chrono::steady_clock::now());
    std::this_thread::sleep_until(m_due);
    m_cpuBefore = threadCpuMs();
}

void require(bool holds, const std::string& claim)
{
    if (!holds)
        throw std::runtime_error("it does not hold that " + claim);
}

double rounded(double value)
{
    return QString::number(value, 'g', 3).toDouble();
}

void keepLeast(QJsonObject& figures, const QString& key, double value)
{
    figures.insert(key, rounded(std::min(value, figures.value(key).toDouble(value))));
}

} // namespace lapidary::bench

int main(int argc, char** argv)
{
    using namespace lapidary;
    const std::map<std::string_view, QJsonObject (*)(int&, char**)> benchmarks{
        {"light", bench::light},
        {"mesh", bench::mesh},
        {"facets", bench::facets},
        {"flight", bench::flight},
        {"quality", bench::quality},
        {"rules", bench::rules},
        {"autosave", bench::autosave},
        {"saving", bench::saving},
        {"physics", bench::physics},
        {"crowd", bench::crowd},
        {"tiles", bench::tiles},
        {"autolayers", bench::autoLayers},
        {"edit", bench::edit},
        {"sculpt", bench::sculpt},
        {"timeline", bench::timeline},
        {"achievements", bench::achievements},
        {"reload", bench::reload},
        {"history", bench::history},
        {"distance", bench::viewDistance},
        {"launch", bench::launch},
        {"places", bench::places},
        {"plates", bench::plates},
        {"worlds", bench::worlds},
        {"designer", bench::designer},
        {"minimap", bench::minimap}};

    const std::string_view name = argc == 2 ? argv[1] : "";
    const auto found = benchmarks.find(name);
    if (found == benchmarks.end()) {
        std::ostream& out = name == "--help" ? std::cout : std::cerr;
        out << "Usage: lapidary-bench NAME, where NAME is one of:";
        for (const auto& entry : benchmarks)
            out << ' ' << entry.first;
        out << '\n';
        return name == "--help" ? 0 : 2;
    }
    try {
        printJson(found->second(argc, argv));
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "lapidary-bench: " << error.what() << '\n';
        return 1;
    }
}
