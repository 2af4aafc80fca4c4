#include "fuzz/Mutations.h"

#include "core/Error.h"
#include "formats/Json.h"
#include "storage/Packing.h"

#include <algorithm>
#include <array>
#include <limits>

namespace lapidary::test {
namespace {

constexpr std::array awkwardNumbers{
    "0",          "-1",          "1",          "2",    "0.5",   "1e-9",    "15",         "16",
    "255",        "256",         "-256",       "4096", "65536", "1000000", "1999999999", "-2000000000",
    "2147483647", "-2147483648", "4294967295", "1e18", "1e300", "-1e300"};

template <typename List>
auto anyOf(const List& list, Random& random)
{
    return list[static_cast<std::size_t>(random.below(static_cast<int>(list.size())))];
}

struct Stretch {
    std::size_t begin = 0;
    std::size_t size = 0;
};

/// Each starts with one of `first`, and `end` gives where it ends.
std::vector<Stretch> stretchesOf(std::string_view text, std::string_view first, auto end)
{
    std::vector<Stretch> found;
    for (std::size_t at = text.find_first_of(first); at < text.size();) {
        const std::size_t stop = std::min(end(at), text.size());
        found.push_back({at, stop - at});
        at = text.find_first_of(first, stop);
    }
    return found;
}

void gatherJson(const JsonValue& value, std::vector<Stretch>& all)
{
    all.push_back({value.begin, value.end - value.begin});
    for (const JsonValue& child : value.children)
        gatherJson(child, all);
}

void gatherValues(const Value& value, std::vector<Value>& all)
{
    all.push_back(value);
    for (const Value& entry : value.list())
        gatherValues(entry, all);
    for (const auto& field : value.record())
        gatherValues(field.second, all);
}

/// `left` counts down the values in the order of `gatherValues`.
Value withValueAt(const Value& value, int& left, const Value& replacement)
{
    if (left-- == 0)
        return replacement;
    Value::List entries = value.list();
    Value::Record fields = value.record();
    for (Value& entry : entries)
        entry = withValueAt(entry, left, replacement);
    for (auto& field : fields)
        field.second = withValueAt(field.second, left, replacement);
    if (!entries.empty())
        return entries;
    return fields.empty() ? value : Value(fields);
}

Value awkwardFor(const Value& value, std::span<const Value> others, Random& random)
{
    const double number = std::stod(anyOf(awkwardNumbers, random));
    if (value.as<double>() && random.chance(0.9F))
        return random.chance(0.1F) ? std::numeric_limits<double>::quiet_NaN() : number;
    if (value.as<std::int64_t>() && random.chance(0.9F))
        return std::abs(number) < 2e18 ? static_cast<std::int64_t>(number)
                                       : static_cast<std::int64_t>(random.next());
    if (value.as<bool>())
        return !value.flag();
    Value::List entries = value.list();
    if (entries.empty())
        return anyOf(others, random);
    if (random.chance(0.5F))
        entries.push_back(anyOf(entries, random));
    else
        entries.erase(entries.begin() + random.below(static_cast<int>(entries.size())));
    return entries;
}

} // namespace

std::string mutateText(std::string text, Random& random)
{
    const int kind = random.below(4);
    const std::vector stretches =
        kind < 2 ? stretchesOf(text, "0123456789",
                               [&](std::size_t at) { return text.find_first_not_of("0123456789.", at); })
        : kind == 2
            ? stretchesOf(text, "\"",
                          [&](std::size_t at) { return std::min(text.find('"', at + 1), text.size()) + 1; })
            : stretchesOf(text, "\n", [&](std::size_t at) { return text.find('\n', at + 1); });
    if (stretches.empty())
        return text;
    const Stretch to = anyOf(stretches, random);
    const Stretch from = anyOf(stretches, random);
    return text.replace(to.begin, to.size,
                        kind < 2 ? anyOf(awkwardNumbers, random) : text.substr(from.begin, from.size));
}

std::string mutateJson(std::string text, Random& random)
{
    std::vector<Stretch> values;
    try {
        gatherJson(parseJson(text, "input"), values);
    } catch (const Error&) {
        return mutateText(std::move(text), random);
    }
    const Stretch to = anyOf(values, random);
    const Stretch from = anyOf(values, random);
    if (random.chance(0.6F) || std::max(to.begin, from.begin) > text.size())
        return mutateText(std::move(text), random);
    const std::string own = text.substr(to.begin, to.size);
    const std::array<std::string, 8> choices{
        text.substr(from.begin, from.size), own + ',' + own, "[]", "{}", "\"\"", "null", "true", "false"};
    return text.replace(to.begin, to.size, random.chance(0.5F) ? choices.front() : anyOf(choices, random));
}

std::string mutatePacked(std::string bytes, Random& random)
{
    const Value root = unpackValue(bytes);
    std::vector<Value> all;
    gatherValues(root, all);
    int index = random.below(static_cast<int>(all.size()));
    const Value replacement = awkwardFor(all[index], all, random);
    bytes = packValue(withValueAt(root, index, replacement));
    return bytes;
}

std::string mutateBinary(std::string bytes, Random& random)
{
    if (bytes.empty() || random.chance(0.3F))
        return mutateText(std::move(bytes), random);
    const auto number = static_cast<std::uint64_t>(std::strtoll(anyOf(awkwardNumbers, random), nullptr, 10));
    const auto at = static_cast<std::size_t>(random.below(static_cast<int>(bytes.size())));
    const std::size_t size = std::min<std::size_t>(random.chance(0.5F) ? 2 : 4, bytes.size() - at);
    const bool isBigEndian = random.chance(0.5F);
    for (std::size_t i = 0; i < size; ++i)
        bytes[at + (isBigEndian ? size - 1 - i : i)] = static_cast<char>(number >> (8 * i));
    return bytes;
}

} // namespace lapidary::test
