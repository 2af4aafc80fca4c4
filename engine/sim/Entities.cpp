#include "sim/Entities.h"

#include "content/Reflect.h"
#include "sim/Feature.h"

namespace lapidary {

namespace {

const PoolTypes& poolTypes()
{
    static const PoolTypes all = [] {
        PoolTypes types{};
        types[Action::id] = PoolType::tracked<Action>();
        types[OwnComponent::id] = PoolType::tracked<OwnComponent>();
        for (const ComponentType& type : componentTypes())
            types.at(type.id) = type.pool;
        return types;
    }();
    return all;
}

/// The engine's components that games see, by their index in `Game::components`.
const std::vector<const ComponentType*>& visibleTypes()
{
    static const std::vector<const ComponentType*> visible = [] {
        std::vector<const ComponentType*> types;
        for (const ComponentType& type : componentTypes()) {
            if (type.valueType)
                types.push_back(&type);
        }
        return types;
    }();
    return visible;
}

/// Null for one of the game's own.
const ComponentType* engineComponentAt(std::size_t index)
{
    const auto& types = visibleTypes();
    return index < types.size() ? types[index] : nullptr;
}

Value valueOfComponent(const ComponentType& type, const void* component, const Game& game)
{
    return component ? type.toValue(component, game) : Value();
}

const Value& fieldsOf(const OwnComponent* own)
{
    static const Value nothing;
    return own ? own->fields : nothing;
}

void writeOwnFields(Entities& entities, Entity entity, std::size_t pool, std::span<const FieldWrite> writes)
{
    const Value::Record& before = fieldsOf(entities.find<OwnComponent>(entity, pool)).record();
    if (std::ranges::all_of(
            writes, [&](const FieldWrite& write) { return write.value == before[write.field].second; }))
        return;
    Value::Record after = before;
    for (const FieldWrite& write : writes)
        after[write.field].second = write.value;
    entities.add(entity, OwnComponent{std::move(after)}, pool);
}

void writeFields(Entities& entities, Entity entity, std::size_t component, std::span<const FieldWrite> writes,
                 bool isNew, const Game& game)
{
    const ComponentType* type = engineComponentAt(component);
    if (!type)
        return writeOwnFields(entities, entity, poolOf(component), writes);
    KnownNames names(game);
    const std::uint64_t changed = isNew ? ~std::uint64_t{0} : type->write(entities, entity, writes, names);
    notify(&Hooks::componentChanged, entities, entity,
           ComponentChange{type->id, game.components[component], writes, changed});
}

} // namespace

Entities::Entities(EntitySlots slots) : Registry(poolTypes(), std::move(slots)) {}

bool ComponentChange::changes(std::string_view field) const
{
    return (changed >> type.indexOf(field) & 1U) != 0;
}

Value ComponentChange::given(std::string_view field) const
{
    const auto write = std::ranges::find(writes, type.indexOf(field), &FieldWrite::field);
    return write == writes.end() ? Value() : *write->given;
}

std::size_t poolOf(std::size_t component)
{
    const auto& types = visibleTypes();
    return component < types.size() ? types[component]->id : OwnComponent::id + component - types.size();
}

bool hasComponent(const Entities& entities, Entity entity, std::size_t component)
{
    return entities.isAlive(entity) && entities.ownersOf(poolOf(component)).contains(entity.index);
}

bool hasComponent(const FrozenEntities& entities, Entity entity, std::size_t component)
{
    const ComponentType* type = engineComponentAt(component);
    return type ? type->findFrozen(entities, entity) != nullptr
                : entities.poolOf<OwnComponent>(poolOf(component)).find(entity) != nullptr;
}

Value readComponent(const Entities& entities, Entity entity, std::size_t component, const Game& game)
{
    const ComponentType* type = engineComponentAt(component);
    return type ? valueOfComponent(*type, type->find(entities, entity), game)
                : fieldsOf(entities.find<OwnComponent>(entity, poolOf(component)));
}

Value readComponent(const FrozenEntities& entities, Entity entity, std::size_t component, const Game& game)
{
    const ComponentType* type = engineComponentAt(component);
    return type ? valueOfComponent(*type, type->findFrozen(entities, entity), game)
                : fieldsOf(entities.poolOf<OwnComponent>(poolOf(component)).find(entity));
}

Value readField(const Entities& entities, Entity entity, std::size_t component, std::size_t field,
                const Game& game)
{
    if (const ComponentType* type = engineComponentAt(component)) {
        const void* found = type->find(entities, entity);
        return found ? type->read(found, field, game) : Value();
    }
    const auto* own = entities.find<OwnComponent>(entity, poolOf(component));
    return own ? own->fields.record()[field].second : Value();
}

std::size_t forEachOwnChange(const FrozenEntities& now, const FrozenEntities& before, const Game& game,
                             const std::function<void(Entity, const Value& was, const Value& is)>& visit)
{
    std::size_t bytes = 0;
    for (std::size_t component = visibleTypes().size(); component < game.components.size(); ++component) {
        bytes += now.poolOf<OwnComponent>(poolOf(component))
                     .forEachUnshared(before.poolOf<OwnComponent>(poolOf(component)),
                                      [&](Entity entity, const OwnComponent* was, const OwnComponent* is) {
                                          visit(entity, fieldsOf(was), fieldsOf(is));
                                      });
    }
    return bytes;
}

void forEachChangeOf(std::size_t component, const FrozenEntities& now, const FrozenEntities& before,
                     const std::function<void(Entity)>& visit)
{
    const auto each = [&](Entity entity, const auto*...) { visit(entity); };
    if (const ComponentType* type = engineComponentAt(component))
        type->forEachChange(now, before, each);
    else
        now.poolOf<OwnComponent>(poolOf(component))
            .forEachUnshared(before.poolOf<OwnComponent>(poolOf(component)), each);
}

void writeComponent(Entities& entities, Entity entity, std::size_t component, const Value& value,
                    const Game& game)
{
    const ComponentType* type = engineComponentAt(component);
    KnownNames names(game);
    if (value.isNothing())
        entities.remove(entity, poolOf(component));
    else if (type)
        type->add(entities, entity, value, names);
    else
        entities.add(entity, OwnComponent{value}, poolOf(component));
    if (type)
        notify(&Hooks::componentWritten, entities, entity);
}

void changeComponent(Entities& entities, Entity entity, std::size_t component, const Value& given,
                     const Game& game)
{
    const ValueType& type = game.components[component];
    const Value before = readComponent(entities, entity, component, game);
    const Value after = conform(type, given, before.isNothing() ? type.initial : before, game);
    if (before.isNothing())
        writeComponent(entities, entity, component, after, game);
    std::vector<FieldWrite> writes;
    for (const auto& [name, value] : given.record()) {
        const std::size_t field = type.indexOf(name);
        writes.push_back({field, after.record()[field].second, &value});
    }
    writeFields(entities, entity, component, writes, before.isNothing(), game);
}

void changeField(Entities& entities, Entity entity, std::size_t component, std::size_t field,
                 const Value& given, const Game& game)
{
    const ValueType& type = game.components[component];
    const Value before =
        type.parts[field].parts.empty() ? Value() : readField(entities, entity, component, field, game);
    const FieldWrite write{field, conformField(type, field, given, before, game), &given};
    writeFields(entities, entity, component, {&write, 1}, false, game);
}

} // namespace lapidary
