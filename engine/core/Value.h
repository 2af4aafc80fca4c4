#pragma once

#include "core/Entity.h"

#include <concepts>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace lapidary {

class Hasher;

/// Data whose shape a game decides: a variable, a component as rules see it, or what an event carries. It is
/// immutable, copies share their lists and records, and it is safe on any thread.
class Value {
public:
    using List = std::vector<Value>;
    using Record = std::vector<std::pair<std::string, Value>>;

    /// How deep lists and records may lie within each other.
    static constexpr int maxDepth = 16;

    Value() = default;
    template <std::same_as<bool> Flag>
    Value(Flag flag) : m_data(flag)
    {
    }
    Value(int integer) : m_data(std::int64_t{integer}) {}
    Value(std::int64_t integer) : m_data(integer) {}
    Value(double number) : m_data(number) {}
    Value(std::string text) : m_data(std::move(text)) {}
    Value(const char* text) : m_data(std::string(text)) {}
    /// A null entity gives the empty value.
    Value(Entity entity);
    Value(List list);
    Value(Record record);

    [[nodiscard]] bool isNothing() const { return m_data.index() == 0; }

    /// Null unless it is of this type: bool, std::int64_t, double, std::string, Entity, List or Record.
    template <typename T>
    [[nodiscard]] const T* as() const
    {
        if constexpr (std::is_same_v<T, List> || std::is_same_v<T, Record>) {
            const auto* shared = std::get_if<std::shared_ptr<const T>>(&m_data);
            return shared ? shared->get() : nullptr;
        } else {
            return std::get_if<T>(&m_data);
        }
    }

    /// These give zero or nothing for a value of another kind.
    [[nodiscard]] bool flag() const { return as<bool>() != nullptr && *as<bool>(); }
    [[nodiscard]] std::int64_t integer() const { return as<std::int64_t>() ? *as<std::int64_t>() : 0; }
    [[nodiscard]] double number() const
    {
        return as<double>() ? *as<double>() : static_cast<double>(integer());
    }
    [[nodiscard]] Entity entity() const { return as<Entity>() ? *as<Entity>() : Entity{}; }
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] const List& list() const;
    [[nodiscard]] const Record& record() const;
    /// A field of a record, by its name in any letter case.
    [[nodiscard]] const Value& operator[](std::string_view name) const;

    /// The record with a field set, or removed if the value is nothing. A new field goes before the first
    /// whose name sorts after it.
    [[nodiscard]] Value with(const std::string& name, Value value) const;

    /// A description for messages, such as `3` or `a list`.
    [[nodiscard]] std::string describe() const;
    void hashInto(Hasher& hasher) const;
    bool operator==(const Value& other) const;

private:
    std::variant<std::monostate, bool, std::int64_t, double, std::string, Entity, std::shared_ptr<const List>,
                 std::shared_ptr<const Record>>
        m_data;
};

} // namespace lapidary
