#include "scene/FarColumns.h"

#include "core/Zones.h"

#include <set>

namespace lapidary {
namespace {

ColumnPos plotOf(ColumnPos pos)
{
    return {pos.x & -FarColumns::plotWidth, pos.z & -FarColumns::plotWidth};
}

/// Calls `visit(entry)` for those of a map that lie in a square.
void forEachInSquare(const auto& map, ColumnPos corner, int width, const auto& visit)
{
    for (int x = corner.x; x < corner.x + width; x += FarColumns::plotWidth) {
        const auto end = map.lower_bound({x, corner.z + width});
        for (auto entry = map.lower_bound({x, corner.z}); entry != end; ++entry)
            visit(*entry);
    }
}

} // namespace

void FarColumns::move(const Snapshot& snapshot, const Vec3& centre, double from, double to)
{
    m_centre = centre;
    constexpr double diagonal = 1.5 * plotWidth * sectionSize;
    const auto isWanted = [&](ColumnPos corner, double margin) {
        const double distance = distanceToColumns(centre, corner, plotWidth);
        return distance + diagonal + margin > from && distance < to + margin;
    };
    // Keep a margin of plots, so that walking back and forth generates nothing twice.
    std::erase_if(m_plots, [&](const auto& entry) { return !isWanted(entry.first, diagonal); });
    std::erase_if(m_jobs, [&](const auto& entry) { return !isWanted(entry.first, diagonal); });

    const ColumnPos home = plotOf(blockAt(centre).column());
    const int extent = (static_cast<int>(to) / (plotWidth * sectionSize) + 1) * plotWidth;
    for (int z = -extent; z <= extent; z += plotWidth) {
        for (int x = -extent; x <= extent; x += plotWidth) {
            const ColumnPos corner = home.offset(x, z);
            if (isWanted(corner, 0) && !m_plots.contains(corner) && !m_jobs.contains(corner))
                start(snapshot, corner);
        }
    }
}

void FarColumns::start(const Snapshot& snapshot, ColumnPos corner)
{
    m_jobs[corner] = m_workers->start(
        farPriority(distanceToColumns(m_centre, corner, plotWidth)),
        [models = m_models, source = snapshot.source, edited = m_edited, corner] {
            const Zone zone("far terrain");
            auto plot = std::make_shared<Plot>();
            for (int index = 0; index < plotWidth * plotWidth; ++index) {
                const ColumnPos pos = corner.offset(index % plotWidth, index / plotWidth);
                const EditedColumn* column = edited.find(pos);
                (*plot)[index] =
                    farColumnOf(Column(column ? column->blocks() : source->blocks(pos)), models->game->blocks,
                                models->paints, !models->game->world.density.empty());
            }
            return std::shared_ptr<const Plot>(std::move(plot));
        });
}

std::vector<ColumnPos> FarColumns::update(const Snapshot& snapshot)
{
    if (snapshot.edited.hash() != m_edited.hash()) {
        std::set<ColumnPos> stale;
        snapshot.edited.forEachChange(m_edited, [&](ColumnPos pos, const EditedColumn*, const EditedColumn*) {
            stale.insert(plotOf(pos));
        });
        m_edited = snapshot.edited;
        for (const ColumnPos corner : stale) {
            if (m_plots.contains(corner) || m_jobs.contains(corner))
                start(snapshot, corner);
        }
    }
    std::vector<ColumnPos> arrived;
    for (auto& [corner, job] : m_jobs) {
        if (!job.isFinished())
            continue;
        m_plots[corner] = job.take();
        arrived.push_back(corner);
    }
    for (const ColumnPos corner : arrived)
        m_jobs.erase(corner);
    return arrived;
}

bool FarColumns::isComplete(ColumnPos corner, int width) const
{
    bool complete = true;
    forEachInSquare(m_jobs, corner, width, [&](const auto&) { complete = false; });
    return complete;
}

FarColumns::Plots FarColumns::within(ColumnPos corner, int width) const
{
    Plots plots;
    forEachInSquare(m_plots, corner, width, [&](const auto& entry) { plots.insert(plots.end(), entry); });
    return plots;
}

const FarColumn* FarColumns::find(const Plots& plots, ColumnPos pos)
{
    const auto found = plots.find(plotOf(pos));
    if (found == plots.end())
        return nullptr;
    return &(*found->second)[(pos.z - found->first.z) * plotWidth + pos.x - found->first.x];
}

} // namespace lapidary
