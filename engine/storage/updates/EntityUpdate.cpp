#include "storage/updates/EntityUpdate.h"

#include "content/Reflect.h"
#include "gameplay/bodies/Body.h"
#include "gameplay/bodies/Joint.h"
#include "gameplay/character/Walker.h"
#include "gameplay/combat/Health.h"
#include "gameplay/tweens/Tweens.h"
#include "storage/StoredState.h"
#include "storage/updates/Baselines.h"

namespace lapidary {
namespace {

constexpr auto presenceField = "#";

/// Adds the keys of a record that the list lacks.
void addKeys(std::vector<std::string>& names, const Value& record)
{
    for (const auto& entry : record.record()) {
        if (std::ranges::none_of(names, [&](const std::string& name) { return sameName(name, entry.first); }))
            names.push_back(entry.first);
    }
}

/// The components of a row that games can see, with the game's own beside the engine's.
Value visiblePartOf(const Value& row)
{
    Value::Record visible = row[ownComponentsKey]["values"].record();
    std::ranges::copy_if(row.record(), std::back_inserter(visible),
                         [](const auto& component) { return !component.first.starts_with('#'); });
    return visible;
}

Value withVisiblePart(const Value& row, const Value& visible, const Game& game)
{
    Value::Record components = row.record();
    std::erase_if(components, [](const auto& component) {
        return !component.first.starts_with('#') || component.first == ownComponentsKey;
    });
    Value::Record own;
    for (const auto& component : visible.record())
        (game.components.indexOf(component.first) < engineComponentTypes().size() ? components : own)
            .push_back(component);
    if (!own.empty())
        components.emplace_back(ownComponentsKey, Value::Record{{"values", std::move(own)}});
    return components;
}

/// A row whose tweens have the current names, of components and in their values.
Value withRenamedTweens(const Value& row, const UpdateContext& context)
{
    Value::List running = row[Tweens::name]["running"].list();
    for (Value& tween : running) {
        for (const char* end : {"from", "to"}) {
            Value::Record components = context.names.currentKeys(Catalog::Component, tween[end]).record();
            for (auto& [name, fields] : components) {
                if (const ValueType* type = context.game.components.find(name))
                    fields = context.names.currentIn(*type, fields);
            }
            tween = tween.with(end, std::move(components));
        }
    }
    return running.empty() ? row : row.with(Tweens::name, Value::Record{{"running", std::move(running)}});
}

/// Whether an entity has only come to rest under the place that its level gave it.
bool hasOnlySettled(const Value& position, const Value& placed)
{
    constexpr double jitter = 0.0625;
    const auto offset = [&](const char* axis) { return position[axis].number() - placed[axis].number(); };
    return std::abs(offset("x")) < jitter && std::abs(offset("z")) < jitter && offset("y") < jitter;
}

} // namespace

EntityUpdate::EntityUpdate(const UpdateContext& context, const Value& initials, NewGround& ground)
    : m_context(&context), m_initials(context.names.currentKeys(Catalog::Component, initials)),
      m_ground(&ground)
{
}

EntityUpdate::MergedComponent EntityUpdate::mergeComponent(const std::string& name,
                                                           const StoredEntity& entity) const
{
    static const ValueType flag = ValueType::of(ValueType::Kind::Flag, 0, 0);
    const ValueType* type = m_context->game.components.find(name);
    const Value& stored = entity.components[name];
    const Value& memos = entity.memos[name];
    Value base = entity.base[name];
    Value now = entity.now[name];
    MergedComponent merged{
        name,
        mergeValue(&flag, {!stored.isNothing(), !base.isNothing(), !now.isNothing(), memos[presenceField]},
                   name, *m_context)};
    if (!type)
        merged.presence.value = false;
    now = now.isNothing() && type ? type->initial : now;
    base = base.isNothing() ? m_initials[name] : base;
    base = base.isNothing() && type ? type->initial : base;

    const bool stays = merged.presence.value.flag();
    std::vector<std::string> names;
    for (const Value& record : {stays ? now : Value(), stored, memos})
        addKeys(names, record);
    for (std::size_t index = 0; index < names.size(); ++index) {
        const std::string& field = names[index];
        if (field == presenceField)
            continue;
        const ValueType* part = stays && index < type->parts.size() ? &type->parts[index] : nullptr;
        const Merged& one =
            merged.fields
                .emplace_back(field, mergeValue(part, {stored[field], base[field], now[field], memos[field]},
                                                name, *m_context))
                .second;
        if (!type && !stored.isNothing())
            m_context->tellMissing(Catalog::Component, name, "its values are kept unseen");
        else if (stays && !part && one.wasPlayed() && !one.isRecalled)
            m_context->tell("the component " + inQuotes(name) + " no longer has the field " +
                            inQuotes(field) + "; its values are kept unseen");
    }
    return merged;
}

bool EntityUpdate::isRehung(const MergedComponent& joint)
{
    return std::ranges::any_of(joint.fields, [](const auto& field) {
        return isAmong(field.first, " kind from to at toAt axis ") &&
               field.second.value != field.second.input.stored;
    });
}

void EntityUpdate::place(Entity built, const Merged& position, const StoredEntity& entity)
{
    const MergeInput& input = position.input;
    KnownNames names(m_context->game);
    auto& transform = m_scratch.edit<Transform>(built);
    if (entity.isPlaced && input.base != input.now && hasOnlySettled(input.stored, input.base))
        fromValue(input.now, transform.position, names);
    transform.position = entity.position.value_or(transform.position);
    if (const auto* respawn = m_scratch.find<Respawn>(built); respawn && respawn->position == Vec3())
        m_scratch.edit<Respawn>(built).position = transform.position;
    if (entity.mayBeBuried && !(entity.isPlaced && toValue(transform.position, m_context->game) == input.now))
        m_ground->settle(m_scratch, built);

    if (toValue(transform.position, m_context->game) == input.stored)
        return;
    if (m_scratch.find<Walker>(built))
        m_scratch.edit<Walker>(built).fallFrom = transform.position.y;
    if (m_scratch.find<Body>(built))
        m_scratch.edit<Body>(built).wake();
    // A joint to the world goes where its entity has been moved to.
    if (const auto* joint = m_scratch.find<Joint>(built);
        joint && joint->made && !joint->to.isSet() && !joint->from.isSet())
        m_scratch.edit<Joint>(built).anchor += transform.position - vectorOf(input.stored);
}

Value EntityUpdate::build(std::span<const MergedComponent> components, const StoredEntity& entity)
{
    const Game& game = m_context->game;
    const Entity built = m_scratch.create();
    const Merged* position = nullptr;
    for (const MergedComponent& component : components) {
        if (!component.presence.value.flag())
            continue;
        const std::size_t index = game.components.require(component.name, "component");
        Value::Record fields;
        for (const auto& [name, merged] :
             std::span(component.fields).first(game.components[index].parts.size()))
            fields.emplace_back(name, merged.value);
        writeComponent(m_scratch, built, index, fields, game);
        if (component.name == Transform::name)
            position = &component.fields.front().second;
    }
    if (m_scratch.find<Joint>(built) &&
        isRehung(*std::ranges::find(components, Joint::name, &MergedComponent::name)))
        m_scratch.edit<Joint>(built).made = false;
    if (position)
        place(built, *position, entity);
    Value shown = visibleComponents(m_scratch, built, game);
    m_scratch.destroy(built);
    return shown;
}

Value EntityUpdate::memosOf(std::span<const MergedComponent> components, const Value& shown, Value waiting)
{
    const auto keep = [&](const std::string& component, const std::string& field, const Value& memo) {
        if (!memo.isNothing() && waiting[component][field].isNothing())
            waiting = waiting.with(component, waiting[component].with(field, memo));
    };
    for (const MergedComponent& component : components) {
        const Value& fields = shown[component.name];
        keep(component.name, presenceField, component.presence.memoFor(!fields.isNothing()));
        for (const auto& [name, merged] : component.fields)
            keep(component.name, name, merged.memoFor(fields[name]));
    }
    return waiting;
}

void EntityUpdate::run(StoredEntity& entity)
{
    const Value row = std::exchange(entity.components, visiblePartOf(entity.components));
    const bool lacksBaselines = entity.now.isNothing() && !row[Identity::name].isNothing();
    const Value waiting = lacksBaselines ? std::exchange(entity.memos, {}) : Value();
    std::vector<std::string> names;
    addKeys(names, entity.now);
    for (Value* record : {&entity.components, &entity.base, &entity.memos}) {
        *record = m_context->names.currentKeys(Catalog::Component, *record);
        addKeys(names, *record);
    }
    std::vector<MergedComponent> components;
    components.reserve(names.size());
    for (const std::string& name : names)
        components.push_back(mergeComponent(name, entity));

    const Value shown = build(components, entity);
    entity.memos = memosOf(components, shown, waiting);
    entity.components = withVisiblePart(withRenamedTweens(row, *m_context), shown, m_context->game);
}

} // namespace lapidary
