#include "storage/updates/LevelUpdate.h"

#include "storage/PackedRows.h"
#include "storage/StoredState.h"
#include "storage/updates/Baselines.h"
#include "storage/updates/EntityUpdate.h"
#include "storage/updates/HandleTable.h"
#include "storage/updates/LinkUpdate.h"
#include "storage/updates/PlacementHistory.h"

namespace lapidary {
namespace {

class LevelUpdate {
public:
    LevelUpdate(const Value& state, NewGround& ground, bool hasNewGround, const UpdateContext& context)
        : m_state(state), m_context(context), m_game(context.game),
          m_level(m_game.findLevel(state["progress"]["level"].text())), m_hasNewGround(hasNewGround),
          m_baselines(m_game), m_entities(context, state["initials"], ground), m_handles(state["slots"]),
          m_history(state["kept"]["history"], currentLevelOf(state)["placements"].list())
    {
        for (const auto& [name, baseline] : state["prefabs"].record())
            m_earlierPrefabs[name] = baseline;
        for (const Value& entry : state["kept"]["entities"].list())
            m_memos[entry["entity"].entity()] = entry["memos"];
    }

    Value run()
    {
        if (lacksLevel())
            return runWithoutLevel();
        pairPlacements();
        const std::span dormant = m_state["kept"]["dormant"].list();
        const std::size_t firstDormant = m_earlier.size() - dormant.size();
        for (std::size_t index = 0; index < dormant.size(); ++index) {
            const Value& row = dormant[index]["row"];
            if (!m_matches[firstDormant + index] || row.isNothing())
                continue;
            m_handles.reclaim(row["entity"].entity());
            noteLinkTarget(row, firstDormant + index);
        }
        const auto placementOf = [&](const Value& row) {
            const auto placement =
                static_cast<std::size_t>(row["components"][Identity::name]["placement"].integer());
            return placement > 0 && placement <= firstDormant ? std::optional(placement - 1) : std::nullopt;
        };
        const Value& rows = currentLevelOf(m_state)["entities"];
        if (!m_earlier.empty())
            forEachRow(rows, [&](const Value& row) { noteLinkTarget(row, placementOf(row)); });
        forEachRow(rows, [&](const Value& row) { takeRow(row, memosOf(row), placementOf(row)); });
        for (std::size_t index = 0; index < dormant.size(); ++index) {
            if (!m_matches[firstDormant + index])
                m_dormant[firstDormant + index] = dormant[index];
            else if (!dormant[index]["row"].isNothing())
                takeRow(dormant[index]["row"], dormant[index]["memos"], firstDormant + index);
        }
        return withPlacements(withEntities());
    }

private:
    [[nodiscard]] bool lacksLevel() const { return !m_level && !m_state["progress"]["level"].text().empty(); }

    /// The placements of a level that the game has lost stay as they were, for the day that it is back.
    Value runWithoutLevel()
    {
        forEachRow(currentLevelOf(m_state)["entities"],
                   [&](const Value& row) { takeRow(row, memosOf(row), std::nullopt); });
        const Value& stored = currentLevelOf(m_state)["placements"];
        Value::List frozen = stored.list();
        for (Value& row : frozen) {
            if (row["base"].isNothing())
                row = row.with("base", baselineOfPlacement(m_earlierPrefabs[row["prefab"].text()], row));
        }
        const Value state = withEntities();
        return state.with("kept", state["kept"].with("placements", stored.isNothing() ? stored : frozen));
    }

    void noteLinkTarget(const Value& row, std::optional<std::size_t> earlier)
    {
        m_links.note(m_handles.remapped(row["entity"]).entity(), row["components"][Identity::name], earlier);
    }

    [[nodiscard]] Value memosOf(const Value& row) const
    {
        const auto found = m_memos.find(row["entity"].entity());
        return found == m_memos.end() ? Value() : found->second;
    }

    /// Without stored placements, as in format 1, the level is taken to be unchanged.
    void pairPlacements()
    {
        const Value& progress = m_state["progress"];
        const Value& stored = currentLevelOf(m_state)["placements"];
        if (m_level && !progress["entering"].flag()) {
            for (const Level::Placement& placement : m_level->entities)
                m_now.push_back(m_baselines.describe(placement));
        }
        m_isGuessing = stored.isNothing();
        for (const Value& row : stored.list()) {
            const Value& frozen = row["base"];
            addEarlier(row, frozen.isNothing()
                                ? baselineOfPlacement(m_earlierPrefabs[row["prefab"].text()], row)
                                : frozen);
        }
        for (const Value& pending : progress["arriving"].list()) {
            if (const auto index = static_cast<std::size_t>(pending.integer() - 1); index < m_earlier.size())
                m_earlier[index] = {};
        }
        for (const Value& entry : m_state["kept"]["dormant"].list())
            addEarlier(entry["placement"], entry["base"]);
        m_matches = m_history.match(m_earlier, m_now, m_game);
        for (std::size_t index = 0; index < m_earlier.size(); ++index) {
            if (!m_matches[index] && !m_earlier[index].isNothing())
                m_dormant[index] = Value::Record{{"base", m_bases[index]},
                                                 {"placement", m_earlier[index].with("links", {})}};
        }
        for (std::size_t index = 0; m_isGuessing && index < m_now.size(); ++index)
            m_unclaimed.emplace(likenessOf(m_now[index], m_now[index]["at"]), index);
    }

    void addEarlier(const Value& row, const Value& base)
    {
        const std::string prefab = m_context.names.current(Catalog::Prefab, row["prefab"].text());
        m_earlier.push_back(row.with("prefab", prefab));
        m_bases.push_back(base);
    }

    /// What shows that an entity is a placed one where no save says so: its name, or else where it stands.
    static std::string likenessOf(const Value& identity, const Value& position)
    {
        return packValue(
            Value::List{identity["prefab"], identity["name"].text().empty() ? position : identity["name"]});
    }

    std::optional<std::size_t> guessPlacement(const Value& identity, const Value& components)
    {
        const auto found = m_unclaimed.find(likenessOf(identity, components[Transform::name]["position"]));
        return found == m_unclaimed.end() ? std::nullopt : std::optional(m_unclaimed.extract(found).mapped());
    }

    /// Gives an entity that has an identity its baselines, and returns that identity as it is now.
    Value trace(StoredEntity& entity, bool isPlayer, std::optional<std::size_t> earlier)
    {
        Value identity = entity.components[Identity::name];
        const std::string storedPrefab = identity["prefab"].text();
        std::string prefab = m_context.names.current(Catalog::Prefab, storedPrefab);
        prefab = isPlayer ? m_game.prefabs[m_game.player].name : prefab;
        identity = identity.with("prefab", prefab);
        std::optional now = earlier ? m_matches[*earlier] : std::nullopt;
        if (m_isGuessing && !isPlayer && !now)
            now = guessPlacement(identity, entity.components);

        if (!prefab.empty() && !m_game.prefabs.find(prefab)) {
            m_context.tellMissing(Catalog::Prefab, prefab,
                                  now ? "its level has " + inQuotes(m_now[*now]["prefab"].text()) +
                                            " there now"
                                      : "its entities stay, but rules do not know them");
        }
        if (lacksLevel() && identity["placement"].integer() > 0)
            return identity;
        if (!now) {
            entity.now = m_baselines.ofPrefab(prefab);
            const Value& base = m_earlierPrefabs[storedPrefab];
            if (entity.now.isNothing())
                m_lostPrefabs[prefab] = base;
            entity.base = base.isNothing() || entity.now.isNothing() ? entity.now : base;
            return identity.with("placement", 0);
        }
        const Value& placement = m_now[*now];
        entity.now = baselineOfPlacement(m_baselines.ofPrefab(placement["prefab"].text()), placement);
        entity.base = earlier ? m_bases[*earlier] : entity.now;
        entity.isPlaced = true;
        if (earlier) {
            m_links.followObjects(entity, m_earlier[*earlier], placement);
            m_links.followNames(entity, m_game);
        }
        return Value::Record{{"prefab", placement["prefab"]},
                             {"name", placement["name"]},
                             {"placement", static_cast<std::int64_t>(*now + 1)}};
    }

    /// `earlier` is its index among the earlier placements.
    void takeRow(const Value& row, const Value& memos, std::optional<std::size_t> earlier)
    {
        const Entity handle = row["entity"].entity();
        if (earlier && !m_matches[*earlier]) {
            m_dormant[*earlier] = m_dormant[*earlier].with("row", row).with("memos", memos);
            m_handles.release(handle);
            const Value& placement = m_earlier[*earlier];
            if (!m_game.prefabs.find(placement["prefab"].text()))
                m_context.tellMissing(Catalog::Prefab, placement["prefab"].text(),
                                      "what the level made of it is kept unseen");
            return;
        }
        const Value& progress = m_state["progress"];
        const bool isPlayer = std::ranges::count(m_state["players"].list(), Value(handle)) > 0;
        StoredEntity entity{.components = m_handles.remapped(row["components"]),
                            .memos = m_handles.remapped(memos)};
        if (!entity.components[Identity::name].isNothing()) {
            const Value identity = trace(entity, isPlayer, earlier);
            entity.components = entity.components.with(Identity::name, identity);
            entity.mayBeBuried = isPlayer || m_hasNewGround;
        }
        if (isPlayer && m_level && m_level->start && progress["entering"].flag() &&
            progress["arrival"].size() == 0 && !progress["cheated"].flag())
            entity.position = snapToGrid(*m_level->start);
        m_entities.run(entity);
        m_rows.add(Value::Record{{"entity", m_handles.remapped(handle)}, {"components", entity.components}});
        if (!entity.memos.isNothing())
            m_keptEntities.emplace_back(Value::Record{{"entity", handle}, {"memos", entity.memos}});
    }

    Value withEntities()
    {
        const Value kept = m_state["kept"]
                               .with("entities", m_keptEntities)
                               .with("prefabs", Value::Record(m_lostPrefabs.begin(), m_lostPrefabs.end()));
        return withCurrentLevel(m_state, currentLevelOf(m_state).with("entities", m_rows.finish()))
            .with("slots", m_handles.slots())
            .with("kept", kept);
    }

    Value withPlacements(const Value& state)
    {
        std::vector<bool> isThere(m_now.size(), m_isGuessing);
        for (const std::optional<std::size_t>& match : m_matches) {
            if (match)
                isThere[*match] = true;
        }
        Value::List arriving;
        for (std::size_t index = 0; index < isThere.size(); ++index) {
            if (!isThere[index])
                arriving.emplace_back(static_cast<std::int64_t>(index + 1));
        }
        Value::List dormant;
        for (const auto& entry : m_dormant)
            dormant.push_back(entry.second);
        const Value kept = state["kept"]
                               .with("dormant", dormant)
                               .with("history", m_history.toValue())
                               .with("placements", {});
        return m_handles.remapped(
            state.with("progress", state["progress"].with("arriving", arriving)).with("kept", kept));
    }

    const Value& m_state;
    const UpdateContext& m_context;
    const Game& m_game;
    const Level* m_level;
    bool m_hasNewGround;
    Baselines m_baselines;
    EntityUpdate m_entities;
    HandleTable m_handles;
    PlacementHistory m_history;
    std::map<std::string, Value> m_earlierPrefabs;
    std::map<Entity, Value> m_memos;

    /// The stored placements and then the dormant ones, with the baseline and the match of each.
    std::vector<Value> m_earlier;
    std::vector<Value> m_bases;
    std::vector<std::optional<std::size_t>> m_matches;
    LinkUpdate m_links{m_matches};
    std::vector<Value> m_now;
    bool m_isGuessing = false;
    std::multimap<std::string, std::size_t> m_unclaimed;

    RowWriter m_rows;
    Value::List m_keptEntities;
    std::map<std::string, Value> m_lostPrefabs;
    std::map<std::size_t, Value> m_dormant;
};

} // namespace

Value updateLevel(const Value& state, NewGround& ground, bool hasNewGround, const UpdateContext& context)
{
    return LevelUpdate(state, ground, hasNewGround, context).run();
}

} // namespace lapidary
