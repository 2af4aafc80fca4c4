#include "tiles/AutoTiler.h"

#include "core/Coordinates.h"
#include "core/Random.h"
#include <algorithm>
#include <cmath>

namespace lapidary {
namespace {

/// LDtk's number for a cell, from 0 to below `count`. It multiplies in doubles, as JavaScript does.
int rollAt(std::int64_t seed, TilePos cell, int count)
{
    auto hash = static_cast<std::int32_t>(seed + std::int64_t{cell.x} * 374'761'393 +
                                          std::int64_t{cell.y} * 668'265'263);
    hash = static_cast<std::int32_t>(
        static_cast<std::int64_t>(static_cast<double>(hash ^ (hash >> 13)) * 1'274'126'177.0));
    return (hash ^ (hash >> 16)) % count;
}

/// Gradient noise round 0, with features about one unit wide.
double patchNoise(std::uint64_t seed, Vec2 point, int octaves)
{
    double sum = 0;
    double weight = 1;
    for (int octave = 0; octave < octaves; ++octave, point *= 2.0, weight /= 2) {
        const Vec2 corner = glm::floor(point);
        const Vec2 part = point - corner;
        const auto slope = [&](int x, int y) {
            Random random(deriveSeed(seed, octave, static_cast<std::int64_t>(corner.x) + x,
                                     static_cast<std::int64_t>(corner.y) + y));
            const double across = random.range(-1, 1);
            return across * (part.x - x) + random.range(-1, 1) * (part.y - y);
        };
        const Vec2 ease = part * part * (3.0 - 2.0 * part);
        sum += weight * glm::mix(glm::mix(slope(0, 0), slope(1, 0), ease.x),
                                 glm::mix(slope(0, 1), slope(1, 1), ease.x), ease.y);
    }
    return sum;
}

bool appliesIn(const AutoRuleGroup& group, const AutoTiler::Setup& setup)
{
    const auto isHere = [&](const std::string& biome) { return setup.biomes.contains(biome); };
    if (!group.biomes.empty() && !(group.needsAllBiomes ? std::ranges::all_of(group.biomes, isHere)
                                                        : std::ranges::any_of(group.biomes, isHere)))
        return false;
    return group.isOptional ? setup.optionalGroups.contains(group.uid) : group.active;
}

bool isShifted(const AutoRule& rule)
{
    return rule.tileOffset != TilePos{} || rule.randomLow != TilePos{} || rule.randomHigh != TilePos{};
}

} // namespace

AutoTiler::AutoTiler(const AutoRules& rules, Setup setup) : m_rules(&rules), m_setup(std::move(setup))
{
    for (const AutoRuleGroup& group : rules.groups) {
        for (const AutoRule& rule :
             appliesIn(group, m_setup) ? std::span(group.rules) : std::span<const AutoRule>()) {
            if (rule.active && !rule.tileRects.empty() && rule.chance > 0)
                m_active.push_back(&rule);
        }
    }
    for (const AutoRule* rule : m_active) {
        std::vector<Condition>& conditions = m_conditions.emplace_back();
        for (int index = 0; index < rule->size * rule->size; ++index) {
            if (rule->pattern[index] != 0)
                conditions.push_back(
                    {{index % rule->size - rule->size / 2, index / rule->size - rule->size / 2},
                     rule->pattern[index]});
        }
        m_radius = std::max(m_radius, rule->size / 2);
        const TilePos jitter{std::max(std::abs(rule->randomLow.x), std::abs(rule->randomHigh.x)),
                             std::max(std::abs(rule->randomLow.y), std::abs(rule->randomHigh.y))};
        for (const std::vector<int>& entry : rule->tileRects) {
            for (const int id : entry) {
                const TilePos shift = shiftOf(*rule, entry, id);
                const TilePos cell = m_setup.cellSize;
                m_spread = std::max({m_spread, (std::abs(shift.x) + jitter.x + cell.x - 1) / cell.x,
                                     (std::abs(shift.y) + jitter.y + cell.y - 1) / cell.y});
            }
        }
    }
}

TilePos AutoTiler::shiftOf(const AutoRule& rule, std::span<const int> entry, int id) const
{
    if (entry.size() == 1)
        return rule.tileOffset;
    const auto placeOf = [columns = m_rules->tilesetColumns](int tile) {
        return TilePos{tile % columns, tile / columns};
    };
    TileRect stamp;
    for (const int tile : entry)
        stamp = stamp.united({placeOf(tile), placeOf(tile)});
    const TilePos own = placeOf(id) - stamp.low;
    const Vec2 cells =
        Vec2(own.x, own.y) - rule.pivot * Vec2(stamp.width() - 1, stamp.height() - 1) + m_rules->tilePivot;
    return rule.tileOffset + TilePos{static_cast<int>(cells.x * m_setup.cellSize.x),
                                     static_cast<int>(cells.y * m_setup.cellSize.y)};
}

bool AutoTiler::accepts(int wanted, int value) const
{
    const int kind = std::abs(wanted);
    bool isIt = kind == AutoRule::anything ? value != 0 : value == kind;
    if (kind != AutoRule::anything && kind >= AutoRule::groupStep) {
        const auto known = std::ranges::find(m_rules->values, value, &AutoRules::GridValue::value);
        isIt = known != m_rules->values.end() && known->group == kind / AutoRule::groupStep - 1;
    }
    return wanted == 0 || isIt == (wanted > 0);
}

const std::vector<std::size_t>& AutoTiler::candidatesFor(int value)
{
    const auto [entry, isNew] = m_candidates.try_emplace(value);
    for (std::size_t index = 0; isNew && index < m_active.size(); ++index) {
        if (accepts(m_active[index]->pattern[m_active[index]->pattern.size() / 2], value))
            entry->second.push_back(index);
    }
    return entry->second;
}

bool AutoTiler::isDue(const AutoRule& rule, TilePos cell) const
{
    const TilePos own = cell - rule.moduloOffset;
    const int x = rule.checker == AutoRule::Checker::Horizontal ? cell.x + own.y / rule.modulo.y % 2 : own.x;
    const int y = rule.checker == AutoRule::Checker::Vertical ? cell.y + own.x / rule.modulo.x % 2 : own.y;
    if (rule.modulo != TilePos{1, 1} && (x % rule.modulo.x != 0 || y % rule.modulo.y != 0))
        return false;
    return rule.chance >= 1 || rollAt(std::int64_t{m_setup.seed} + rule.uid, cell, 100) < rule.chance * 100;
}

bool AutoTiler::matches(std::size_t rule, const Window& window, TilePos cell, TilePos direction) const
{
    return std::ranges::all_of(m_conditions[rule], [&](const Condition& condition) {
        const TilePos there =
            cell + TilePos{condition.offset.x * direction.x, condition.offset.y * direction.y};
        const std::optional value =
            m_setup.limits.contains(there) ? window.at(there) : m_active[rule]->outOfBounds;
        return value && accepts(condition.wanted, *value);
    });
}

void AutoTiler::addTiles(const AutoRule& rule, TilePos cell, int flips, std::vector<AutoTile>& tiles) const
{
    const std::int64_t seed = std::int64_t{m_setup.seed} + rule.uid;
    const std::vector<int>& entry =
        rule.tileRects[rollAt(seed + flips, cell, static_cast<int>(rule.tileRects.size()))];
    const TilePos range = rule.randomHigh - rule.randomLow + TilePos{1, 1};
    const TilePos jitter =
        rule.randomLow + TilePos{rollAt(seed + flips, cell, range.x), rollAt(seed + 1, cell, range.y)};
    const bool flipX = (flips & 1) != 0;
    const bool flipY = (flips & 2) != 0;
    for (const int id : entry) {
        const TilePos shift = shiftOf(rule, entry, id) + jitter;
        tiles.push_back({{cell.x * m_setup.cellSize.x + (flipX ? -shift.x : shift.x),
                          cell.y * m_setup.cellSize.y + (flipY ? -shift.y : shift.y)},
                         id,
                         flipX,
                         flipY,
                         &rule,
                         cell});
    }
}

bool AutoTiler::apply(std::size_t index, const Window& window, TilePos cell,
                      std::vector<AutoTile>& tiles) const
{
    const AutoRule& rule = *m_active[index];
    const int allowed = (rule.flipX ? 1 : 0) | (rule.flipY ? 2 : 0);
    const std::size_t before = tiles.size();
    for (int flips = 0; flips <= allowed; ++flips) {
        if ((flips & ~allowed) != 0 ||
            !matches(index, window, cell, {(flips & 1) != 0 ? -1 : 1, (flips & 2) != 0 ? -1 : 1}))
            continue;
        if (!isDue(rule, cell) ||
            (rule.perlinActive &&
             patchNoise(deriveSeed(m_setup.seed, rule.perlinSeed),
                        (Vec2(cell.x, cell.y) + 0.5) * rule.perlinScale, rule.perlinOctaves) < 0))
            return false;
        addTiles(rule, cell, flips, tiles);
        if (rule.breakOnMatch)
            return true;
    }
    return !isShifted(rule) && rule.alpha >= 1 &&
           std::ranges::any_of(std::span(tiles).subspan(before),
                               [&](const AutoTile& tile) { return m_rules->opaqueTiles.contains(tile.id); });
}

std::vector<AutoTile> AutoTiler::tilesOf(const TileRect& cells, const ReadRow& read, const CellGrid& killers)
{
    const TileRect due = cells.within(m_setup.limits);
    if (due.isEmpty())
        return {};
    Window window{due.grown(m_radius), {}};
    const auto width = static_cast<std::size_t>(window.cells.width());
    window.values.resize(width * window.cells.height());
    for (int row = 0; row < window.cells.height(); ++row)
        read(window.cells.low + TilePos{0, row}, std::span(window.values).subspan(row * width, width));

    std::vector<std::vector<AutoTile>> byRule(m_active.size());
    due.forEach([&](TilePos cell) {
        bool isLonely = m_setup.isUnbounded && window.at(cell) == 0;
        if (isLonely)
            TileRect{cell, cell}.grown(m_radius).forEach(
                [&](TilePos near) { isLonely = isLonely && window.at(near) == 0; });
        if (isLonely || (!killers.isBlank() && killers.at(cell) != 0))
            return;
        for (const std::size_t index : candidatesFor(window.at(cell))) {
            if (apply(index, window, cell, byRule[index]))
                break;
        }
    });
    std::vector<AutoTile> tiles;
    std::for_each(byRule.rbegin(), byRule.rend(),
                  [&](const auto& some) { tiles.insert(tiles.end(), some.begin(), some.end()); });
    return tiles;
}

} // namespace lapidary
