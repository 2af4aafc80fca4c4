#include "content/Reading.h"

#include "core/Error.h"
#include "core/Text.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <stdexcept>
#include <tuple>

namespace lapidary {
namespace {

using JsonKind = JsonValue::Kind;

constexpr std::size_t maxKeys = 64;

std::string describe(const JsonValue& value)
{
    switch (value.kind) {
    case JsonKind::Boolean:
        return value.boolean ? "true" : "false";
    case JsonKind::Number:
        return numberText(value.number);
    case JsonKind::String:
        return "the text " + inQuotes(value.text);
    case JsonKind::Array:
        return "a list";
    case JsonKind::Object:
        return "an object";
    default:
        return "null";
    }
}

} // namespace

void Faults::add(Diagnostic diagnostic)
{
    // A name in it may hold a line break.
    std::ranges::replace(diagnostic.message, '\n', ' ');
    m_faults.push_back(std::move(diagnostic));
}

void Faults::add(const Error& error)
{
    m_faults.insert(m_faults.end(), error.diagnostics().begin(), error.diagnostics().end());
}

void Faults::raise()
{
    std::ranges::stable_sort(m_faults, {},
                             [](const Diagnostic& fault) { return std::tie(fault.file, fault.line); });
    std::set<std::string> seen;
    std::erase_if(m_faults, [&](const Diagnostic& fault) { return !seen.insert(fault.text()).second; });
    if (!m_faults.empty())
        throw Error(m_faults);
}

void ValueReader::fault(const Error& cause) const
{
    if (m_faults)
        m_faults->add(*m_file, line(), cause);
}

void ValueReader::fault(const std::string& cause) const
{
    if (m_faults)
        m_faults->add(*m_file, line(), cause);
}

void ValueReader::reject(const std::string& wanted) const
{
    fault((m_name.empty() ? "the file" : inQuotes(m_name)) + " must be " + wanted + ", not " +
          describe(*m_value));
}

bool ValueReader::expect(JsonKind kind, const std::string& wanted) const
{
    if (m_value && m_value->kind != kind)
        reject(wanted);
    return is(kind);
}

const Schema& ValueReader::form() const
{
    if (!m_schema)
        throw std::logic_error("no schema declares " + m_name);
    const Schema* fitting = m_schema->formOf(m_value);
    return fitting ? *fitting : m_schema->resolved();
}

int ValueReader::integer() const
{
    const Schema& declared = form();
    return integer(static_cast<int>(declared.low), static_cast<int>(declared.high),
                   static_cast<int>(std::clamp(m_default.number(), declared.low, declared.high)));
}

double ValueReader::exact() const
{
    const Schema& declared = form();
    return exact(declared.low, declared.high, std::clamp(m_default.number(), declared.low, declared.high));
}

std::size_t ValueReader::choice(const std::string& what) const
{
    const std::vector<std::string>& names = form().choices;
    const auto usual = static_cast<std::size_t>(std::ranges::find(names, m_default.text()) - names.begin());
    return choice(names, what).value_or(usual % names.size());
}

ValueReader ValueReader::part(const JsonValue* value, const Schema* schema) const
{
    return {value, *m_file, m_faults, schema};
}

std::string ValueReader::key() const
{
    return normalName(m_name);
}

bool ValueReader::flag(bool fallback) const
{
    return expect(JsonKind::Boolean, "true or false") ? m_value->boolean : fallback;
}

int ValueReader::integer(int low, int high, int fallback) const
{
    if (is(JsonKind::Number) && m_value->number >= low && m_value->number <= high &&
        m_value->number == std::floor(m_value->number))
        return static_cast<int>(m_value->number);
    if (m_value)
        reject("a whole number from " + std::to_string(low) + " to " + std::to_string(high));
    return fallback;
}

float ValueReader::number(float low, float high, float fallback) const
{
    return static_cast<float>(exact(low, high, fallback));
}

double ValueReader::exact(double low, double high, double fallback) const
{
    if (is(JsonKind::Number) && m_value->number >= low && m_value->number <= high)
        return m_value->number;
    if (m_value)
        reject("a number from " + numberText(low) + " to " + numberText(high));
    return fallback;
}

std::optional<std::uint64_t> ValueReader::seed() const
{
    const auto seed = parseSeed(literal());
    if (m_value && !seed)
        fault(
            R"("seed" must be a whole number that fits 64 bits, in double quotes if it has over 15 digits)");
    return seed;
}

Value ValueReader::value() const
{
    if (is(JsonKind::Boolean))
        return m_value->boolean;
    if (is(JsonKind::Number))
        return m_value->number;
    if (is(JsonKind::String))
        return m_value->text;
    if (is(JsonKind::Array)) {
        Value::List list;
        std::ranges::transform(children(maxJsonValues), std::back_inserter(list), &ValueReader::value);
        return list;
    }
    if (!is(JsonKind::Object))
        return {};
    Value::Record record;
    for (const ValueReader& member : members(maxKeys))
        record.emplace_back(member.spelling(), member.value());
    return record;
}

ValueReader ValueReader::nearest(std::span<const std::string> path) const
{
    if (path.empty() || !m_value)
        return *this;
    for (std::size_t index = 0; index < m_value->children.size(); ++index) {
        const JsonValue& child = m_value->children[index];
        if (sameName(is(JsonKind::Array) ? std::to_string(index + 1) : normalName(child.key), path.front()))
            return part(&child, nullptr).nearest(path.subspan(1));
    }
    return *this;
}

bool ValueReader::checkIdentifier() const
{
    const bool fits = !m_name.empty() && std::ranges::all_of(m_name, isNameLetter) && m_name.front() > '9' &&
                      m_name.front() != '_' && !isLuaKeyword(m_name);
    if (!fits)
        fault(inQuotes(m_name) +
              " cannot be a name: start with a letter, use letters, digits and _, and avoid Lua's keywords");
    return fits;
}

std::string ValueReader::text(const std::string& fallback) const
{
    return expect(JsonKind::String, "text in double quotes") ? m_value->text : fallback;
}

std::string ValueReader::literal() const
{
    if (!m_value)
        return {};
    return is(JsonKind::String) ? m_value->text : describe(*m_value);
}

std::string ValueReader::name() const
{
    return normalName(text());
}

std::optional<std::size_t> ValueReader::choose(const std::string& name, std::span<const std::string> names,
                                               const std::string& what) const
{
    const std::string wanted = normalName(name);
    const auto found =
        std::ranges::find_if(names, [&](const std::string& known) { return sameName(known, wanted); });
    if (found != names.end())
        return static_cast<std::size_t>(found - names.begin());
    fault(noSuch(what, name, names));
    return std::nullopt;
}

std::optional<std::size_t> ValueReader::choice(std::span<const std::string> names,
                                               const std::string& what) const
{
    // The values of properties are names, but people write some of them bare.
    if (is(JsonKind::Boolean) || is(JsonKind::Number))
        return choose(describe(*m_value), names, what);
    return expect(JsonKind::String, "the name of a " + what) ? choose(text(), names, what) : std::nullopt;
}

std::optional<std::size_t> ValueReader::keyChoice(std::span<const std::string> names,
                                                  const std::string& what) const
{
    return choose(spelling(), names, what);
}

std::vector<ValueReader> ValueReader::children(std::size_t most) const
{
    std::vector<ValueReader> readers;
    if (m_value->children.size() > most) {
        fault((m_name.empty() ? "the file" : inQuotes(m_name)) + " has " +
              std::to_string(m_value->children.size()) + " entries, and the limit is " +
              std::to_string(most));
        return readers;
    }
    const Schema* entry = m_schema && !form().entries.empty() ? &form().entries.front() : nullptr;
    for (const JsonValue& child : m_value->children) {
        readers.push_back(part(&child, entry));
        if (m_value->kind == JsonKind::Array)
            readers.back().m_name = m_name;
    }
    return readers;
}

std::vector<ValueReader> ValueReader::elements(std::size_t most) const
{
    return expect(JsonKind::Array, "a list in square brackets") ? children(most) : std::vector<ValueReader>();
}

std::vector<ValueReader> ValueReader::members(std::size_t most) const
{
    if (!expect(JsonKind::Object, "an object in braces"))
        return {};
    std::vector<ValueReader> unique;
    std::set<std::string> seen;
    for (ValueReader& member : children(most)) {
        if (seen.insert(foldCase(member.key())).second)
            unique.push_back(std::move(member));
        else
            member.fault(inQuotes(member.m_name) + " is given twice");
    }
    std::ranges::sort(unique, {}, &ValueReader::key);
    return unique;
}

std::vector<ValueReader> ValueReader::exactMembers(std::size_t most) const
{
    return expect(JsonKind::Object, "an object in braces") ? children(most) : std::vector<ValueReader>();
}

void ValueReader::object(const std::function<void(ObjectReader&)>& read) const
{
    if (!expect(JsonKind::Object, "an object in braces"))
        return;
    ObjectReader reader(*this);
    read(reader);
    for (const ValueReader& member : reader.m_members) {
        const auto matches = [name = member.key()](const std::string& asked) {
            return lowerCase(asked) == name;
        };
        if (std::ranges::none_of(reader.m_asked, matches))
            m_faults->add(errorAt(*m_file, member.line(),
                                  inQuotes(member.m_name) + " means nothing here" +
                                      suggestion(member.key(), reader.m_asked),
                                  Diagnostic::Code::UnknownKey));
    }
}

ObjectReader::ObjectReader(const ValueReader& object) : m_object(object), m_members(object.members(maxKeys))
{
}

ValueReader ObjectReader::optional(const std::string& key)
{
    m_asked.push_back(key);
    const auto found = std::ranges::find(m_members, lowerCase(key), &ValueReader::key);
    const Schema* declared = m_object.m_schema ? m_object.m_schema->member(key) : nullptr;
    ValueReader member = m_object.part(found != m_members.end() ? found->m_value : nullptr, declared);
    if (declared)
        member.m_default = declared->defaultIn(*m_object.m_value);
    return member;
}

ValueReader ObjectReader::operator[](const std::string& key)
{
    const Schema* declared = m_object.form().member(key);
    if (!declared)
        throw std::logic_error("no schema declares " + key);
    ValueReader member = declared->required ? required(key) : optional(key);
    if (!member.exists() && !declared->sameAs.empty()) {
        member = (*this)[declared->sameAs];
        member.m_faults = nullptr;
    }
    return member;
}

ValueReader ObjectReader::required(const std::string& key)
{
    ValueReader member = optional(key);
    if (!member.exists())
        m_object.fault((m_object.m_name.empty() ? "the file" : inQuotes(m_object.m_name)) + " needs " +
                       inQuotes(key));
    return member;
}

std::string normalName(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(" \t");
    return first == std::string_view::npos
               ? ""
               : lowerCase(text.substr(first, text.find_last_not_of(" \t") - first + 1));
}

} // namespace lapidary
