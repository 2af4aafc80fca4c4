#include "bench/Bench.h"

#include "meshing/Cavities.h"
#include "meshing/Mesher.h"
#include "meshing/Vertices.h"
#include "sim/Survey.h"
#include "support/Games.h"
#include "support/ReferenceMesher.h"

#include <benchmark/benchmark.h>

namespace lapidary::bench {
namespace {

constexpr int radius = 12;

/// Microseconds a column for `work(around, y)` on each of its sections.
template <typename Work>
double microsecondsEach(const std::vector<Neighbourhood>& columns, Work work)
{
    const double nanoseconds = nanosecondsEach([&](std::int64_t count) {
        for (std::int64_t pass = 0; pass < count; ++pass) {
            for (const Neighbourhood& around : columns) {
                for (int y = 0; y < sectionsPerColumn; ++y)
                    work(around, y);
            }
        }
    });
    return nanoseconds / 1000 / static_cast<double>(columns.size());
}

} // namespace

/// The 625 columns round the origin of Wildlands' own seed.
QJsonObject mesh(int& /*argc*/, char** /*argv*/)
{
    const auto& game = test::wildlands();
    const BlockModels models(game->blocks);
    WorkerPool workers(0);
    const Survey survey =
        surveyWorld(std::make_shared<ColumnSource>(game, game->seed), {}, radius + 1, workers);
    std::vector<Neighbourhood> columns;
    for (const ColumnPos pos : survey.columns.positions()) {
        if (Neighbourhood around(survey.columns, pos); around.isComplete())
            columns.push_back(std::move(around));
    }

    std::int64_t quads = 0;
    std::int64_t faces = 0;
    std::size_t bytes = 0;
    for (const Neighbourhood& around : columns) {
        bytes += around.column(0, 0).memoryBytes();
        for (int y = 0; y < sectionsPerColumn; ++y) {
            const SectionMesh merged = meshSection(around, y, models);
            const std::vector plain = test::referenceMesh(around, y, models);
            require(test::splitIntoFaces(merged.quads) == test::splitIntoFaces(plain),
                    "both meshers draw the same");
            quads += std::ssize(merged.quads);
            faces += std::ssize(plain);
        }
    }

    // Both meshers are timed from packed voxels to packed vertices.
    std::vector<PackedVertex> vertices;
    const auto pack = [&](std::span<const Quad> made) {
        vertices.resize(std::max(vertices.size(), made.size() * 4));
        packQuads(made, {}, vertices);
    };
    const double fast = microsecondsEach(
        columns, [&](const Neighbourhood& around, int y) { pack(meshSection(around, y, models).quads); });
    const double plain = microsecondsEach(
        columns, [&](const Neighbourhood& around, int y) { pack(test::referenceMesh(around, y, models)); });
    const double cavities = microsecondsEach(columns, [](const Neighbourhood& around, int y) {
        benchmark::DoNotOptimize(findCavities(around.section({0, y, 0}).opaque()));
    });

    const auto count = static_cast<double>(columns.size());
    return {{QStringLiteral("columns"), count},
            {QStringLiteral("us_per_column"), rounded(fast)},
            {QStringLiteral("plain_us_per_column"), rounded(plain)},
            {QStringLiteral("cavities_us_per_column"), rounded(cavities)},
            {QStringLiteral("triangles"), static_cast<double>(2 * quads)},
            {QStringLiteral("plain_triangles"), static_cast<double>(2 * faces)},
            {QStringLiteral("visible_faces"), static_cast<double>(faces)},
            {QStringLiteral("voxel_bytes_per_column"), std::round(static_cast<double>(bytes) / count)}};
}

} // namespace lapidary::bench
