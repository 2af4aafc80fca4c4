#pragma once

#include "content/Schema.h"
#include "core/Error.h"
#include "core/Value.h"
#include "formats/Json.h"

#include <functional>
#include <optional>
#include <span>

namespace lapidary {

/// The faults found in a game, so that one run reports them all.
class Faults {
public:
    void add(Diagnostic diagnostic);
    void add(const std::string& file, int line, const std::string& cause) { add(errorAt(file, line, cause)); }
    /// For a failure that a line of a file has led to.
    void add(const std::string& file, int line, const Error& cause) { add(cause.causeAt(file, line)); }
    /// For a failure that names its own file.
    void add(const Error& error);
    /// Throws Error with them all, by file and line, if there are any.
    void raise();
    /// In the order in which they were added.
    [[nodiscard]] const DiagnosticList& list() const { return m_faults; }

private:
    DiagnosticList m_faults;
};

/// A name as it is stored: trimmed, and with its ASCII letters in lower case.
[[nodiscard]] std::string normalName(std::string_view text);

class ObjectReader;

/// A value of a game's file, or the absence of one. Reading it as the wrong thing records a fault and gives
/// the fallback, as does reading one that is absent, without the fault.
class ValueReader {
public:
    /// The arguments must outlive the reader and all that come from it.
    ValueReader(const JsonValue* value, const std::string& file, Faults& faults,
                const Schema* schema = nullptr)
        : ValueReader(value, file, &faults, schema)
    {
    }

    [[nodiscard]] bool exists() const { return m_value != nullptr; }
    [[nodiscard]] bool is(JsonValue::Kind kind) const { return m_value != nullptr && m_value->kind == kind; }
    /// The name of a member, in lower case and trimmed.
    [[nodiscard]] std::string key() const;
    /// The name of a member as it is written.
    [[nodiscard]] const std::string& spelling() const { return m_name; }
    /// Whether Lua and QML can use the name of this member. If not, that is a fault.
    [[nodiscard]] bool checkIdentifier() const;
    [[nodiscard]] const std::string& file() const { return *m_file; }
    [[nodiscard]] int line() const { return m_value ? m_value->line : 1; }
    /// The same value, whose faults go to another list.
    [[nodiscard]] ValueReader reportingTo(Faults& faults) const
    {
        ValueReader copy = *this;
        copy.m_faults = &faults;
        return copy;
    }

    // These take their bounds, choices, limits and default from the value's schema, which it must have.
    [[nodiscard]] bool flag() const { return flag(m_default.flag()); }
    [[nodiscard]] int integer() const;
    [[nodiscard]] float number() const { return static_cast<float>(exact()); }
    [[nodiscard]] double exact() const;
    [[nodiscard]] std::string text() const { return text(m_default.text()); }
    /// The index of its choice. `what` is what a choice is called in messages.
    [[nodiscard]] std::size_t choice(const std::string& what) const;
    [[nodiscard]] std::vector<ValueReader> elements() const { return elements(form().maxEntries); }
    [[nodiscard]] std::vector<ValueReader> members() const { return members(form().maxEntries); }
    [[nodiscard]] std::vector<ValueReader> exactMembers() const { return exactMembers(form().maxEntries); }
    [[nodiscard]] const Value& declaredDefault() const { return m_default; }

    [[nodiscard]] bool flag(bool fallback) const;
    [[nodiscard]] int integer(int low, int high, int fallback) const;
    [[nodiscard]] float number(float low, float high, float fallback) const;
    [[nodiscard]] double exact(double low, double high, double fallback) const;
    /// A 64-bit seed, given as a number or as text.
    [[nodiscard]] std::optional<std::uint64_t> seed() const;
    /// The whole value, whatever its shape.
    [[nodiscard]] Value value() const;
    /// The deepest part on a path of keys and of places in lists, from 1.
    [[nodiscard]] ValueReader nearest(std::span<const std::string> path) const;
    [[nodiscard]] std::string text(const std::string& fallback) const;
    /// Text as it is, or any other value as messages describe it.
    [[nodiscard]] std::string literal() const;
    /// Text that names something, in lower case and trimmed.
    [[nodiscard]] std::string name() const;
    /// The index of the name that it gives. `what` is what such a name stands for.
    [[nodiscard]] std::optional<std::size_t> choice(std::span<const std::string> names,
                                                    const std::string& what) const;
    /// The same for the name of this member.
    [[nodiscard]] std::optional<std::size_t> keyChoice(std::span<const std::string> names,
                                                       const std::string& what) const;

    [[nodiscard]] std::vector<ValueReader> elements(std::size_t most) const;
    /// The members of an object whose keys are the game's own, sorted by name, so that their order in the
    /// file decides nothing. Two of one name are a fault.
    [[nodiscard]] std::vector<ValueReader> members(std::size_t most) const;
    /// The members of an object whose keys are any text, in the file's order.
    [[nodiscard]] std::vector<ValueReader> exactMembers(std::size_t most) const;
    /// Reads an object with set keys. Those that `read` does not ask for are faults.
    void object(const std::function<void(ObjectReader&)>& read) const;

    /// Records a fault at its line.
    void fault(const std::string& cause) const;
    void fault(const Error& cause) const;

private:
    friend class ObjectReader;

    ValueReader(const JsonValue* value, const std::string& file, Faults* faults, const Schema* schema)
        : m_value(value), m_file(&file), m_faults(faults), m_schema(schema), m_name(value ? value->key : "")
    {
    }
    [[nodiscard]] ValueReader part(const JsonValue* value, const Schema* schema) const;

    /// The form of its schema that fits it, or else the first.
    [[nodiscard]] const Schema& form() const;
    [[nodiscard]] bool expect(JsonValue::Kind kind, const std::string& wanted) const;
    void reject(const std::string& wanted) const;
    [[nodiscard]] std::vector<ValueReader> children(std::size_t most) const;
    [[nodiscard]] std::optional<std::size_t>
    choose(const std::string& name, std::span<const std::string> names, const std::string& what) const;

    const JsonValue* m_value;
    const std::string* m_file;
    /// Null if it stands in for another key, whose own reader reports the faults.
    Faults* m_faults;
    const Schema* m_schema;
    Value m_default;
    /// What messages call it: its key, or the key of the array that it is in.
    std::string m_name;
};

class ObjectReader {
public:
    /// A key that the schema declares: required or not, and with its default. Keys match in any letter case.
    ValueReader operator[](const std::string& key);
    /// For a key that has no schema, or that is required only beside certain others.
    ValueReader optional(const std::string& key);
    ValueReader required(const std::string& key);
    /// Records a fault of the whole object.
    void fault(const std::string& cause) const { m_object.fault(cause); }
    void fault(const Error& cause) const { m_object.fault(cause); }
    /// Suppresses the faults of unknown keys.
    void ignoreRest() { m_members.clear(); }

private:
    friend class ValueReader;
    explicit ObjectReader(const ValueReader& object);

    ValueReader m_object;
    std::vector<ValueReader> m_members;
    std::vector<std::string> m_asked;
};

} // namespace lapidary
