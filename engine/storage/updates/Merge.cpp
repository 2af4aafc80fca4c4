#include "storage/updates/Merge.h"

#include "storage/updates/Conversion.h"

namespace lapidary {
namespace {

/// Vectors and rotations change as a whole.
bool mergesByField(const Value& value)
{
    return value.as<Value::Record>() != nullptr && value["z"].isNothing();
}

/// `stored`, with the parts that equal `base` replaced by those of `now`. Where its `type` is known, a map
/// changes as a whole, as a list does.
Value followBase(const Value& stored, const Value& base, const Value& now, const ValueType* type = nullptr)
{
    if (stored == base)
        return now;
    if (!mergesByField(stored) || !mergesByField(base) || !mergesByField(now) ||
        (type && type->kind == ValueType::Kind::Map))
        return stored;
    Value::Record fields = stored.record();
    const std::span parts = type ? type->parts : std::span<const ValueType>();
    for (auto& [name, value] : fields) {
        const auto part = std::ranges::find_if(
            parts, [&key = name](const ValueType& one) { return sameName(one.name, key); });
        value = followBase(value, base[name], now[name], part == parts.end() ? nullptr : &*part);
    }
    std::erase_if(fields, [&](const auto& field) {
        return field.second.isNothing() && !base[field.first].isNothing();
    });
    return fields;
}

/// Goes back to the memo's original if play has left its stand-in alone, or if only the original fits. A memo
/// that is still of no use stays, and any other is spent.
void recall(const ValueType* type, Merged& merged, const UpdateContext& context)
{
    MergeInput& input = merged.input;
    const auto part = [&](const char* name) {
        return type ? context.names.currentIn(*type, input.memo[name]) : input.memo[name];
    };
    const Value original = part("original");
    const auto fits = [&](const Value& value) { return mismatchOf(*type, value, context.game).empty(); };
    merged.isRecalled = part("shown") == input.stored || (type && !fits(input.stored) && fits(original));
    if (merged.isRecalled)
        input = {original, part("base"), input.now};
    else if (type && convertValue(*type, original, type->initial, context.game))
        input.memo = {};
}

} // namespace

void UpdateContext::tell(const std::string& notice) const
{
    constexpr std::size_t maxNotices = 20;
    if (notices.size() < maxNotices && std::ranges::find(notices, notice) == notices.end())
        notices.push_back(notice);
}

void UpdateContext::tellMissing(Catalog catalog, const std::string& name, const std::string& outcome) const
{
    tell(std::string("the game no longer has the ") + nounOf(catalog) + ' ' + inQuotes(name) + "; " +
         outcome);
}

Value Merged::memoFor(const Value& shown) const
{
    const Value back = shown.isNothing() ? input.base : followBase(shown, input.now, input.base);
    if (input.stored.isNothing() || back == input.stored)
        return input.memo;
    return Value::Record{{"original", input.stored}, {"base", input.base}, {"shown", shown}};
}

Merged mergeValue(const ValueType* type, MergeInput input, const std::string& owner,
                  const UpdateContext& context)
{
    if (type) {
        input.stored = context.names.currentIn(*type, input.stored);
        input.base = context.names.currentIn(*type, input.base);
    }
    Merged merged{std::move(input)};
    if (!merged.input.memo.isNothing())
        recall(type, merged, context);
    if (!type)
        return merged;

    const MergeInput& from = merged.input;
    merged.value = from.now.isNothing() ? type->initial : from.now;
    if (!merged.wasPlayed())
        return merged;
    const Value wanted = followBase(from.stored, from.base, from.now, type);
    context.placeholders.keepItems(*type, wanted);
    const std::optional converted = convertValue(*type, wanted, merged.value, context.game);
    merged.value = converted.value_or(merged.value);
    if (merged.value == wanted || merged.isRecalled)
        return merged;
    if (const std::string cause = mismatchOf(*type, wanted, context.game); !cause.empty()) {
        context.tell("a stored value" + (owner.empty() ? "" : " of " + inQuotes(owner)) +
                     " no longer fits the game, and is " + (converted ? "converted: " : "kept unseen: ") +
                     cause);
    }
    return merged;
}

VariableValues updateVariables(const VariableValues& stored, const UpdateContext& context)
{
    const Value values = context.names.currentKeys(Catalog::Variable, stored.values);
    const Value memos = context.names.currentKeys(Catalog::Variable, stored.memos);
    std::map<std::string, MergeInput> inputs;
    for (const auto& [name, value] : values.record())
        inputs[name].stored = value;
    for (const auto& [name, memo] : memos.record())
        inputs[name].memo = memo;

    Value::Record updated;
    Value::Record kept;
    for (const auto& [name, input] : inputs) {
        const Variable* variable = context.game.variables.find(name);
        const Merged merged = mergeValue(variable, input, {}, context);
        if (variable)
            updated.emplace_back(name, merged.value);
        else if (merged.wasPlayed() && !merged.isRecalled)
            context.tellMissing(Catalog::Variable, name, "its value is kept unseen");
        if (Value memo = merged.memoFor(merged.value); !memo.isNothing())
            kept.emplace_back(name, std::move(memo));
    }
    return {std::move(updated), std::move(kept)};
}

} // namespace lapidary
