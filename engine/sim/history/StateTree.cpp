#include "sim/history/StateTree.h"

#include "content/Reflect.h"
#include "sim/ComponentType.h"
#include "sim/Fingerprint.h"

#include <charconv>
#include <ranges>

namespace lapidary {
namespace {

std::vector<std::string> stateTops()
{
    std::vector<std::string> tops{"world", "variables", "entities"};
    for (const FeatureStateType& type : featureStateTypes())
        tops.emplace_back(type.name);
    tops.emplace_back("blocks");
    return tops;
}

/// Null unless that top of the tree is a feature's state.
const FeatureState* featureStateAt(const Keyframe& state, const std::string& top)
{
    const std::size_t index = featureStateIndex(top);
    return index < state.states.size() ? state.states[index].get() : nullptr;
}

bool isVectorValue(const Value& value)
{
    const Value::Record& fields = value.record();
    return fields.size() == 3 && fields[0].first == "x" && fields[1].first == "y" && fields[2].first == "z";
}

template <typename Number>
Number numberInKey(std::string_view key)
{
    Number number = 0;
    std::from_chars(key.data(), key.data() + key.size(), number);
    return number;
}

std::string columnKey(ColumnPos pos)
{
    return std::to_string(pos.x) + ", " + std::to_string(pos.z);
}

std::string cellKey(BlockPos pos)
{
    return std::to_string(pos.x) + ", " + std::to_string(pos.y) + ", " + std::to_string(pos.z);
}

SectionStack blocksIn(const Keyframe& state, ColumnPos pos)
{
    const EditedColumn* column = state.edited.find(pos);
    return column ? column->blocks() : state.source->blocks(pos);
}

/// Calls `visit(pos, was, is)`.
template <typename Visit>
void forEachChangedCell(ColumnPos pos, const Column& was, const Column& is, Visit&& visit)
{
    for (int y = 0; y < sectionsPerColumn; ++y) {
        const CellMask changed = is.section(y).differences(was.section(y));
        for (int layer = 0; layer < sectionSize; ++layer) {
            changed[layer].forEach([&](int index) {
                const BlockPos cell = originOf(pos).offset(index & 15, y * sectionSize + layer, index >> 4);
                visit(cell, was.block(cell), is.block(cell));
            });
        }
    }
}

/// The cells that differ from the generated ones.
Value editsIn(const Keyframe& state, const std::string& key)
{
    const ColumnPos pos{numberInKey<int>(key), numberInKey<int>(key.substr(key.find(' ') + 1))};
    if (!state.edited.find(pos))
        return {};
    Value::Record cells;
    forEachChangedCell(pos, Column(state.source->blocks(pos)), Column(blocksIn(state, pos)),
                       [&](BlockPos cell, BlockState, BlockState is) {
                           cells.emplace_back(cellKey(cell), state.game->blocks.describe(is));
                       });
    return cells;
}

Value componentsOf(const Keyframe& state, Entity entity)
{
    Value::Record all;
    for (const ComponentType& type : componentTypes()) {
        if (const void* found = type.findFrozen(state.entities, entity))
            all.emplace_back(plainComponentName(type.name), type.toValue(found, *state.game));
    }
    std::ranges::move(ownComponentsOf(state.entities, entity, *state.game), std::back_inserter(all));
    return all.empty() ? Value() : all;
}

std::string entityLabel(const Keyframe& state, Entity entity)
{
    if (entity == state.globals.player)
        return "player";
    const auto* identity = state.entities.find<Identity>(entity);
    const std::string name = !identity                 ? "entity"
                             : identity->given.empty() ? identity->prefab
                                                       : identity->given;
    return name + " #" + std::to_string(entity.index);
}

std::vector<Entity> entitiesIn(const Keyframe& state)
{
    std::vector<Entity> all;
    for (std::uint32_t index = 0; index < state.slots.generations.size(); ++index)
        all.push_back({index, state.slots.generations[index]});
    for (const std::uint32_t index : state.slots.unused)
        all[index] = {};
    std::erase(all, Entity{});
    return all;
}

/// The whole of `world` or of `variables`.
Value smallTop(const Keyframe& state, std::string_view top)
{
    if (top == "world") {
        Value::List kept;
        std::ranges::copy(state.kept.all() | std::views::keys, std::back_inserter(kept));
        const Value globals = toValue(state.globals, *state.game);
        return kept.empty() ? globals : globals.with("keptLevels", std::move(kept));
    }
    Value::Record variables;
    for (std::size_t index = 0; index < state.variables.size(); ++index)
        variables.emplace_back(state.game->variables[index].name, state.variables[index]);
    return variables;
}

Value valueUnderTop(const Keyframe& state, const std::string& top, const std::string& key)
{
    if (top == "entities")
        return componentsOf(state, Entity::fromId(numberInKey<std::uint64_t>(key)));
    if (top == "blocks")
        return editsIn(state, key);
    const FeatureState* own = featureStateAt(state, top);
    return own ? own->groupValue(key, *state.game) : smallTop(state, top)[key];
}

/// Calls `visit(key, part)` for the fields of a record, or the entries of a list.
template <typename Visit>
void forEachPart(const Value& value, Visit&& visit)
{
    for (const auto& [name, field] : value.record())
        visit(name, field);
    for (std::size_t index = 0; index < value.list().size(); ++index)
        visit(std::to_string(index + 1), value.list()[index]);
}

Value partOf(const Value& value, const std::string& key)
{
    const auto index = numberInKey<std::size_t>(key);
    return index >= 1 && index <= value.list().size() ? value.list()[index - 1]
           : value.entry(key).isNothing()             ? value[key]
                                                      : value.entry(key);
}

std::vector<StateEntry> entriesOf(const Value& value)
{
    std::vector<StateEntry> entries;
    forEachPart(value, [&](const std::string& key, const Value& part) {
        entries.push_back({key, key, valueText(part), !part.record().empty() || !part.list().empty()});
    });
    return entries;
}

std::vector<StateEntry> entriesUnderTop(const Keyframe& state, const std::string& top)
{
    std::vector<StateEntry> entries;
    if (top == "entities") {
        for (const Entity entity : entitiesIn(state)) {
            const auto* place = state.entities.find<Transform>(entity);
            entries.push_back({std::to_string(entity.id()), entityLabel(state, entity),
                               place ? "at " + cellKey(blockAt(place->position)) : "", true});
        }
    } else if (top == "blocks") {
        state.edited.forEachChange({}, [&](ColumnPos pos, const EditedColumn*, const EditedColumn*) {
            entries.push_back({columnKey(pos), "column " + columnKey(pos), "", true});
        });
    } else if (const FeatureState* own = featureStateAt(state, top)) {
        for (const auto& [name, count] : own->groups(*state.game)) {
            if (count > 0)
                entries.push_back({name, name, std::to_string(count), true});
        }
    } else {
        return entriesOf(smallTop(state, top));
    }
    return entries;
}

class StateSearch {
public:
    StateSearch(std::string_view words, std::size_t most)
        : m_words(splitWords(foldCase(words), " .")), m_most(most)
    {
    }

    /// `label` is that of the whole path, in lower case.
    void visit(StatePath& path, const std::string& label, const Value& value)
    {
        const bool isLeaf = value.record().empty() && value.list().empty();
        const std::string text = isLeaf ? label + ' ' + foldCase(valueText(value)) : label;
        if (isFull())
            return;
        if (std::ranges::all_of(
                m_words, [&](const std::string& word) { return text.find(word) != std::string::npos; }))
            return found.push_back(path);
        forEachPart(value, [&](const std::string& key, const Value& part) {
            path.push_back(key);
            visit(path, label + '.' + foldCase(key), part);
            path.pop_back();
        });
    }

    [[nodiscard]] bool isFull() const { return found.size() >= m_most; }

    std::vector<StatePath> found;

private:
    std::vector<std::string> m_words;
    std::size_t m_most;
};

class Comparison {
public:
    explicit Comparison(std::size_t most) : m_most(most) {}

    void add(Difference difference)
    {
        if (++m_count <= m_most)
            m_found.push_back(std::move(difference));
    }

    void compare(const std::string& what, const Value& was, const Value& is)
    {
        if (was == is)
            return;
        const bool bothOpen = (was.as<Value::Record>() && is.as<Value::Record>() && !isVectorValue(is)) ||
                              (!is.list().empty() && is.list().size() == was.list().size());
        if (!bothOpen)
            return add({what, valueText(was), valueText(is)});
        forEachPart(is, [&](const std::string& key, const Value& part) {
            compare(what + '.' + key, partOf(was, key), part);
        });
        for (const auto& [key, part] : was.record()) {
            if (is.entry(key).isNothing())
                compare(what + '.' + key, part, {});
        }
    }

    void compareEntities(const Keyframe& before, const Keyframe& after)
    {
        std::set<Entity> touched;
        for (const ComponentType& type : componentTypes())
            type.forEachChange(after.entities, before.entities,
                               [&](Entity entity, const void*) { touched.insert(entity); });
        forEachOwnChange(after.entities, before.entities, *after.game,
                         [&](Entity entity, const Value&, const Value&) { touched.insert(entity); });
        for (const Entity entity : touched) {
            const Value was = componentsOf(before, entity);
            const Value is = componentsOf(after, entity);
            const std::string label = entityLabel(is.isNothing() ? before : after, entity);
            if (was.isNothing() || is.isNothing())
                add({label, was.isNothing() ? "nothing" : "there", is.isNothing() ? "gone" : "made"});
            else
                compare(label, was, is);
        }
    }

    void compareBlocks(const Keyframe& before, const Keyframe& after)
    {
        const BlockTable& blocks = after.game->blocks;
        if (before.globals.level != after.globals.level)
            return;
        after.edited.forEachChange(before.edited, [&](ColumnPos pos, const EditedColumn*,
                                                      const EditedColumn*) {
            forEachChangedCell(pos, Column(blocksIn(before, pos)), Column(blocksIn(after, pos)),
                               [&](BlockPos cell, BlockState was, BlockState is) {
                                   add({"block " + cellKey(cell), blocks.describe(was), blocks.describe(is)});
                               });
        });
    }

    std::vector<Difference> take()
    {
        if (m_count > m_most)
            m_found.push_back({"and " + std::to_string(m_count - m_most) + " more", {}, {}});
        return std::move(m_found);
    }

private:
    std::size_t m_most;
    std::size_t m_count = 0;
    std::vector<Difference> m_found;
};

/// A list or a record on one line, cut short if it is long.
std::string partsText(const Value& value)
{
    constexpr std::size_t longest = 120;
    const bool isNamed = value.as<Value::Record>() && !isVectorValue(value);
    std::string text;
    forEachPart(value, [&](const std::string& key, const Value& part) {
        if (text.size() <= longest)
            text += (text.empty() ? "" : ", ") + (isNamed ? key + ": " : "") +
                    (isVectorValue(part) ? '(' + valueText(part) + ')' : valueText(part));
    });
    if (text.size() > longest)
        text = std::string(cutText(text, longest)) + "…";
    return isVectorValue(value) ? text : isNamed ? '{' + text + '}' : '[' + text + ']';
}

} // namespace

std::string valueText(const Value& value)
{
    if (value.as<std::string>())
        return inQuotes(value.text());
    if (value.as<Entity>())
        return "#" + std::to_string(value.entity().index);
    if (value.as<std::int64_t>())
        return std::to_string(value.integer());
    if (value.as<double>()) {
        // Round to four decimals, unless that would give zero.
        const double rounded =
            std::abs(value.number()) < 1e11 ? std::round(value.number() * 1e4) / 1e4 : value.number();
        return numberText(rounded == 0 ? value.number() + 0.0 : rounded);
    }
    if (!value.as<Value::List>() && !value.as<Value::Record>())
        return value.describe();
    return partsText(value);
}

Value valueAt(const Keyframe& state, std::span<const std::string> path)
{
    Value value = path.size() < 2 ? Value() : valueUnderTop(state, path[0], path[1]);
    for (std::size_t depth = 2; depth < path.size(); ++depth)
        value = partOf(value, path[depth]);
    return value;
}

std::vector<StateEntry> entriesAt(const Keyframe& state, std::span<const std::string> path)
{
    if (!path.empty())
        return path.size() == 1 ? entriesUnderTop(state, path[0]) : entriesOf(valueAt(state, path));
    std::vector<std::size_t> counts{1, state.variables.size(),
                                    state.slots.generations.size() - state.slots.unused.size()};
    for (const auto& own : state.states) {
        counts.push_back(0);
        for (const FeatureState::Group& group : own->groups(*state.game))
            counts.back() += group.count;
    }
    counts.push_back(state.edited.size());

    std::vector<StateEntry> entries;
    for (const std::string& top : stateTops()) {
        const std::size_t count = counts.at(entries.size());
        entries.push_back({top, top, std::to_string(count), count > 0});
    }
    entries.front().text = "tick " + std::to_string(state.globals.tick) + ", " + state.globals.phase;
    entries.back().text += counts.back() == 1 ? " edited column" : " edited columns";
    return entries;
}

Entity entityOn(std::span<const std::string> path)
{
    return path.size() > 1 && path[0] == "entities" ? Entity::fromId(numberInKey<std::uint64_t>(path[1]))
                                                    : Entity{};
}

std::string pathLabel(const Keyframe& state, std::span<const std::string> path)
{
    const Entity entity = entityOn(path);
    std::string label = entity == Entity{} ? "" : entityLabel(state, entity);
    for (const std::string& key : path.subspan(label.empty() ? 0 : 2))
        label += (label.empty() ? "" : ".") + key;
    return label;
}

std::optional<std::size_t> partCovering(std::span<const std::string> path)
{
    const bool inEntity = entityOn(path) != Entity{};
    if (path.size() < (inEntity ? 3 : 1))
        return std::nullopt;
    const std::span names = Fingerprint::partNames();
    const auto found = std::ranges::find(inEntity ? names.subspan(Fingerprint::firstComponentPart()) : names,
                                         path[inEntity ? 2 : 0]);
    // What is none of the engine's is one of the game's own components, which come last.
    return std::min(static_cast<std::size_t>(std::to_address(found) - names.data()), names.size() - 1);
}

std::vector<StatePath> searchState(const Keyframe& state, std::string_view words, std::size_t most)
{
    StateSearch search(words, most);
    for (const std::string& top : stateTops()) {
        for (const StateEntry& entry : entriesUnderTop(state, top)) {
            StatePath path{top, entry.key};
            if (!search.isFull())
                search.visit(path, foldCase(pathLabel(state, path)),
                             top == "blocks" || featureStateAt(state, top) ? Value() : valueAt(state, path));
        }
    }
    return std::move(search.found);
}

std::vector<Difference> differencesBetween(const Keyframe& before, const Keyframe& after, std::size_t most)
{
    Comparison comparison(most);
    comparison.compare("variables", smallTop(before, "variables"), smallTop(after, "variables"));
    const auto worldOf = [](const Keyframe& state) {
        return smallTop(state, "world").with("tick", {}).with("played", {}).with("random", {});
    };
    comparison.compare("world", worldOf(before), worldOf(after));
    comparison.compareEntities(before, after);
    for (std::size_t index = 0; index < after.states.size(); ++index) {
        const std::vector was = before.states[index]->groups(*after.game);
        const std::vector is = after.states[index]->groups(*after.game);
        for (std::size_t group = 0; group < is.size(); ++group)
            comparison.compare(featureStateTypes()[index].name + ('.' + is[group].name),
                               static_cast<std::int64_t>(was[group].count),
                               static_cast<std::int64_t>(is[group].count));
    }
    comparison.compareBlocks(before, after);
    return comparison.take();
}

} // namespace lapidary
