#include "storage/updates/UpdateReport.h"

#include "content/MapLevel.h"
#include "content/Reflect.h"
#include "content/RenamedSection.h"
#include "content/TypesSection.h"
#include "content/achievements/Achievements.h"
#include "content/timelines/Timeline.h"
#include "sim/Levels.h"
#include "storage/Placeholders.h"
#include "storage/TileFormat.h"
#include "storage/updates/Baselines.h"
#include "storage/updates/Conversion.h"
#include "storage/updates/PlacementMatching.h"
#include "storage/updates/ProfileUpdate.h"
#include "storage/updates/StoredNames.h"

namespace lapidary {
namespace {

const char* outcomeOfLosing(Catalog catalog)
{
    switch (catalog) {
    case Catalog::Prefab:
        return "rules will not know its entities";
    case Catalog::Level:
        return "rules will not know it, and a world in a tile map goes on at the game's start";
    case Catalog::Item:
        return "placeholders take its places";
    case Catalog::Phase:
        return "a world in it goes on in the first phase";
    case Catalog::Pattern:
        return "its bullets vanish";
    case Catalog::Timeline:
        return "it stops where it is playing";
    case Catalog::Biome:
        return "worlds keep it, but spawning will not know it";
    case Catalog::Variable:
    case Catalog::Component:
    case Catalog::Achievement:
        return "what players have of it is kept unseen";
    default:
        return "a field that names it takes its initial value";
    }
}

std::string shortTextOf(const Value& value)
{
    return value.as<std::string>() ? inQuotes(value.text()) : value.describe();
}

/// Compares the two games, as an update sees them.
class ReleaseComparison {
public:
    ReleaseComparison(const Game& before, const Game& now)
        : m_before(before), m_now(now), m_names(StoredNames({}, before).applied(), now), m_oldBases(before),
          m_newBases(now)
    {
    }

    UpdateReport run()
    {
        if (m_before.id != m_now.id)
            m_report.losses.push_back(
                "the id changes from " + inQuotes(m_before.id) + " to " + inQuotes(m_now.id) +
                R"(, so no save will be found; give game.json "id": )" + inQuotes(m_before.id));
        for (const RenamedKind& kind : renamedKinds()) {
            if (std::string_view(kind.key) != "blocks")
                compareNames(kind);
        }
        forEachPair(Catalog::Variable, &Game::variables, &ReleaseComparison::compareVariable);
        forEachPair(Catalog::Component, &Game::components, &ReleaseComparison::compareType);
        forEachPair(Catalog::Prefab, &Game::prefabs, &ReleaseComparison::comparePrefab);
        for (const Level* was : m_before.levelsRead()) {
            if (const Level* is = m_now.findLevel(m_names.current(Catalog::Level, was->name)))
                compareLevel("the level " + inQuotes(is->name), *was, *is);
        }
        forEachPair(Catalog::Timeline, &Game::timelines, &ReleaseComparison::compareTimeline);
        for (const Achievement& achievement : achievementsOf(m_before).all)
            compareAchievement(achievement);
        if (!m_before.world.biomes.empty() && differs("biomes.json"))
            m_report.changes.emplace_back(
                "biomes.json changes: saved worlds keep their terrain, and only new ones get it");
        return std::move(m_report);
    }

private:
    template <typename Entry, typename Compare>
    void forEachPair(Catalog catalog, Named<Entry> Game::*list, Compare compare)
    {
        for (const Entry& was : m_before.*list) {
            if (const Entry* is = (m_now.*list).find(m_names.current(catalog, was.name)))
                (this->*compare)(std::string("the ") + nounOf(catalog) + ' ' + inQuotes(is->name), was, *is);
        }
    }

    [[nodiscard]] bool differs(const std::string& file) const
    {
        const auto digest = [&](const Game& game) {
            return game.digests.contains(file) ? game.digests.at(file) : 0;
        };
        return digest(m_before) != digest(m_now);
    }

    void compareNames(const RenamedKind& kind)
    {
        std::set<std::string> added;
        for (const std::string& name : namesIn(kind.catalog, m_now))
            added.insert(name);
        std::vector<std::string> gone;
        const std::string noun = kind.catalog == Catalog::Item
                                     ? "the block or item "
                                     : "the " + std::string(nounOf(kind.catalog)) + ' ';
        for (const std::string& name : namesIn(kind.catalog, m_before)) {
            const std::string now = m_names.current(kind.catalog, name);
            added.erase(now);
            if (!findIn(kind.catalog, now, m_now))
                gone.push_back(name);
            else if (!sameName(now, name))
                m_report.changes.push_back(noun + inQuotes(name) + " is renamed to " + inQuotes(now));
        }
        for (const std::string& name : gone) {
            std::string line = noun + inQuotes(name) + " is gone: " + outcomeOfLosing(kind.catalog);
            if (!added.empty())
                line += R"(. If it is renamed, give game.json "renamed": {")" + std::string(kind.key) +
                        "\": {" + inQuotes(name) + ": " +
                        (added.size() == 1 ? inQuotes(*added.begin()) : "NEW-NAME") + "}}";
            m_report.losses.push_back(std::move(line));
        }
    }

    void compareType(const std::string& what, const ValueType& was, const ValueType& is)
    {
        if (typeNameOf(was) != typeNameOf(is)) {
            const bool converts = convertValue(is, was.initial, is.initial, m_now).has_value();
            (converts ? m_report.changes : m_report.losses)
                .push_back(what + " changes from " + typeNameOf(was) + " to " + typeNameOf(is) +
                           ": its values are converted where they can be, and else kept unseen");
            return;
        }
        const bool isBounded = is.kind == ValueType::Kind::Integer || is.kind == ValueType::Kind::Number ||
                               is.kind == ValueType::Kind::Vector;
        if (is.hasEntries() && is.high < was.high)
            m_report.losses.push_back(what + " is cut to " + numberText(is.high) + " entries");
        if (isBounded && is.high < was.high)
            m_report.losses.push_back(what + " is lowered to at most " + numberText(is.high));
        if (isBounded && is.low > was.low)
            m_report.losses.push_back(what + " is raised to at least " + numberText(is.low));
        if (is.hasEntries())
            compareType("each entry of " + what, was.parts.front(), is.parts.front());
        for (const ValueType& field :
             is.kind == ValueType::Kind::Record ? was.parts : std::vector<ValueType>()) {
            const std::string place = "the field " + inQuotes(field.name) + " of " + what;
            const auto now = std::ranges::find_if(
                is.parts, [&](const ValueType& one) { return sameName(one.name, field.name); });
            if (now == is.parts.end())
                m_report.losses.push_back(place + " is gone: its values are kept unseen");
            else
                compareType(place, field, *now);
        }
    }

    void compareVariable(const std::string& what, const Variable& was, const Variable& is)
    {
        constexpr std::array scopes{"level", "world", "profile"};
        compareType(what, was, is);
        if (was.scope != is.scope)
            m_report.changes.push_back(what + " moves from the " +
                                       scopes.at(static_cast<std::size_t>(was.scope)) + " to the " +
                                       scopes.at(static_cast<std::size_t>(is.scope)) + ", with its value");
    }

    /// A line for each component that comes or goes, and for each field that changes.
    [[nodiscard]] std::vector<std::string> baselineChanges(const Value& stored, const Value& now) const
    {
        const Value before = m_names.currentKeys(Catalog::Component, stored);
        std::vector<std::string> lines;
        for (const auto& component : before.record()) {
            if (now[component.first].isNothing())
                lines.push_back("loses " + inQuotes(component.first));
        }
        for (const auto& [name, fields] : now.record()) {
            const Value was = m_names.currentIn(*m_now.components.find(name), before[name]);
            if (was.isNothing())
                lines.push_back("gains " + inQuotes(name));
            for (const auto& [field, value] : was.isNothing() ? Value::Record() : fields.record()) {
                const bool isPlain = !value.as<Value::List>() && !value.as<Value::Record>();
                if (!was[field].isNothing() && was[field] != value)
                    lines.push_back(
                        "changes " + name + '.' + field +
                        (isPlain ? " from " + shortTextOf(was[field]) + " to " + shortTextOf(value) : "") +
                        ", where play has not changed it");
            }
        }
        return lines;
    }

    void comparePrefab(const std::string& what, const Prefab& was, const Prefab& is)
    {
        for (const std::string& line :
             baselineChanges(m_oldBases.ofPrefab(was.name), m_newBases.ofPrefab(is.name)))
            m_report.changes.push_back(what + ' ' + line);
    }

    /// Compares the components that a level gives one of its entities in either release.
    void compareOwnComponents(const std::string& level, const Value& was, const Value& is)
    {
        const auto filledIn = [](const Value& row, const Value& other, const Value& usual) {
            Value::Record own = row["components"].record();
            for (const auto& [name, fields] : other["components"].record()) {
                if (row["components"][name].isNothing() && !usual[name].isNothing())
                    own.emplace_back(name, usual[name]);
            }
            return Value(own);
        };
        std::string place;
        for (const auto& [axis, coordinate] : is["at"].record())
            place += (place.empty() ? " at " : ", ") + numberText(coordinate.number());
        const std::string entity = level + " has a " + inQuotes(is["prefab"].text()) +
                                   (is["name"] == "" ? place : " named " + inQuotes(is["name"].text())) +
                                   " that ";
        for (const std::string& line :
             baselineChanges(filledIn(was, is, m_oldBases.ofPrefab(was["prefab"].text())),
                             filledIn(is, was, m_newBases.ofPrefab(is["prefab"].text()))))
            m_report.changes.push_back(entity + line);
    }

    void comparePlacements(const std::string& what, const Level& was, const Level& is)
    {
        std::vector<Value> earlier;
        for (const Level::Placement& placement : was.entities) {
            const Value row = m_oldBases.describe(placement);
            earlier.push_back(row.with("prefab", m_names.current(Catalog::Prefab, row["prefab"].text())));
        }
        std::vector<Value> now;
        std::map<std::string, std::map<std::string, int>> counts;
        for (const Level::Placement& placement : is.entities)
            ++counts["gains"][now.emplace_back(m_newBases.describe(placement))["prefab"].text()];
        const std::vector matches = matchPlacements(earlier, now, m_now);
        for (std::size_t index = 0; index < earlier.size(); ++index) {
            const Value& row = earlier[index];
            const std::optional match = matches[index];
            if (!match) {
                ++counts["loses"][row["prefab"].text()];
                continue;
            }
            const Value& other = now[*match];
            --counts["gains"][other["prefab"].text()];
            counts["moves"][other["prefab"].text()] += row["at"] != other["at"] ? 1 : 0;
            for (const auto& [component, fields] : other["links"].record()) {
                counts["relinks"][other["prefab"].text()] +=
                    std::ranges::any_of(fields.record(), [&, &name = component](const auto& link) {
                        const auto target =
                            static_cast<std::size_t>(row["links"][name][link.first].integer() - 1);
                        return target >= matches.size() ||
                               matches[target] != static_cast<std::size_t>(link.second.integer() - 1);
                    });
            }
            counts["replaces"][row["prefab"].text()] += row["prefab"] != other["prefab"] ? 1 : 0;
            if (row["prefab"] == other["prefab"])
                compareOwnComponents(
                    what, row.with("prefab", m_before.prefabs[was.entities[index].prefab].name), other);
        }
        for (const auto& [verb, prefabs] : counts) {
            for (const auto& [prefab, count] : prefabs) {
                if (count > 0)
                    m_report.changes.push_back(what + ' ' + verb + ' ' + std::to_string(count) + " of " +
                                               inQuotes(prefab));
            }
        }
    }

    [[nodiscard]] bool hasOtherGround(const Level& was, const Level& is) const
    {
        if (was.map && is.map)
            return !is.map->hasGroundOf(*was.map);
        Game renamed = m_now;
        Placeholders blocks(renamed, m_names);
        Ground ground;
        fromValue(toValue(groundOf(&was, 0), m_before), ground, blocks);
        return toValue(ground, renamed) != toValue(groundOf(&is, 0), m_now);
    }

    void compareLevel(const std::string& what, const Level& was, const Level& is)
    {
        comparePlacements(what, was, is);
        if (was.keeps && !is.keeps)
            m_report.losses.push_back(
                what + " no longer keeps: it starts afresh, and how players left it is kept unseen");
        const bool setsTiles = std::ranges::any_of(m_before.rules, [](const LuaSource& source) {
            return source.text.find("setTile") != std::string::npos ||
                   source.text.find("fillTiles") != std::string::npos;
        });
        for (const std::string& part : setsTiles&& was.map&& is.map
                                           ? partsLostFromMap(*was.map->map(), *is.map->map())
                                           : std::vector<std::string>())
            m_report.losses.push_back(what + " loses " + part +
                                      ", and with that any such tiles that rules have set");
        if (hasOtherGround(was, is))
            m_report.changes.push_back(
                what + " has other ground: what players built stays, and whoever it buries is moved out");
    }

    void compareTimeline(const std::string& what, const TimelineAsset& was, const TimelineAsset& is)
    {
        if (toValue(was.timeline->cues, m_before) != toValue(is.timeline->cues, m_now))
            m_report.changes.push_back(what +
                                       " has other cues: where it is playing, each is still raised once");
    }

    void compareAchievement(const Achievement& was)
    {
        const Achievement* is =
            achievementsOf(m_now).all.find(m_names.current(Catalog::Achievement, was.name));
        for (const Criterion& criterion : was.criteria) {
            if (is && !criterion.isGroup() && !findCriterion(*is, criterion.id, m_names.changes()))
                m_report.losses.push_back("the achievement " + inQuotes(is->name) +
                                          " loses the progress of " + inQuotes(criterion.id) +
                                          R"(; to keep it, give the new criterion that "id")");
        }
    }

    const Game& m_before;
    const Game& m_now;
    StoredNames m_names;
    Baselines m_oldBases;
    Baselines m_newBases;
    UpdateReport m_report;
};

} // namespace

UpdateReport compareReleases(const Game& before, const Game& now)
{
    return ReleaseComparison(before, now).run();
}

} // namespace lapidary
