#pragma once

#include "core/Entity.h"

#include <concepts>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace lapidary {

class Hasher;
class LongList;
class LongMap;

/// Data whose shape a game decides: a variable, a component as rules see it, or what an event carries. It is
/// immutable, copies share their lists and records, and it is safe on any thread. A map is a record whose
/// keys are sorted and are told apart by their letter case.
class Value {
public:
    using List = std::vector<Value>;
    using Record = std::vector<std::pair<std::string, Value>>;

    using ListEdits = std::vector<std::pair<std::size_t, Value>>;

    /// A list or a map with more entries is *long*. `withEntries` and `withKeys` keep it as a tree whose
    /// versions share their nodes, so editing, hashing and comparing it cost what changed. `list()` and
    /// `record()` copy such a tree out, once.
    static constexpr std::size_t maxShort = 64;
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

    [[nodiscard]] bool isList() const { return holds<List>() || holds<LongList>(); }
    [[nodiscard]] bool isRecord() const { return holds<Record>() || holds<LongMap>(); }
    /// Whether it is a long list or map that is kept as a tree.
    [[nodiscard]] bool isTree() const { return holds<LongList>() || holds<LongMap>(); }

    /// Whether the two are one list or record, and not only equal.
    [[nodiscard]] bool isIdenticalTo(const Value& other) const { return m_data == other.m_data; }

    /// Null unless it is of this type: bool, std::int64_t, double, std::string, Entity, List or Record.
    template <typename T>
    [[nodiscard]] const T* as() const
    {
        if constexpr (std::is_same_v<T, List> || std::is_same_v<T, Record>) {
            const auto* shared = std::get_if<std::shared_ptr<const T>>(&m_data);
            return shared ? shared->get() : flattened(static_cast<const T*>(nullptr));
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

    /// The number of entries of a list, a record or a map.
    [[nodiscard]] std::size_t size() const;
    /// An entry of a list, counted from 0, and one of a map. They give nothing where there is none.
    [[nodiscard]] const Value& at(std::size_t index) const;
    [[nodiscard]] const Value& entry(std::string_view key) const;

    /// The list with a new size, and some entries replaced.
    [[nodiscard]] Value withEntries(std::size_t size, const ListEdits& edits) const;
    /// The map with some entries set, or removed where the value is nothing.
    [[nodiscard]] Value withKeys(const Record& edits) const;
    /// These visit the entries that another version of the list or the map lacks, or in which it differs, in
    /// order.
    void forEachNewEntry(const Value& before,
                         const std::function<void(std::size_t, const Value&)>& visit) const;
    void forEachNewKey(const Value& before,
                       const std::function<void(const std::string&, const Value&)>& visit) const;

    /// The value with other entities in place of some, at any depth.
    [[nodiscard]] Value withEntitiesReplaced(const std::map<Entity, Entity>& moved) const;

    /// A description for messages, such as `3` or `a list`.
    [[nodiscard]] std::string describe() const;
    void hashInto(Hasher& hasher) const;
    bool operator==(const Value& other) const;

private:
    template <typename T>
    [[nodiscard]] bool holds() const
    {
        return std::holds_alternative<std::shared_ptr<const T>>(m_data);
    }
    template <typename T>
    [[nodiscard]] const T* tree() const
    {
        const auto* shared = std::get_if<std::shared_ptr<const T>>(&m_data);
        return shared ? shared->get() : nullptr;
    }
    [[nodiscard]] const List* flattened(const List* /*type*/) const;
    [[nodiscard]] const Record* flattened(const Record* /*type*/) const;

    std::variant<std::monostate, bool, std::int64_t, double, std::string, Entity, std::shared_ptr<const List>,
                 std::shared_ptr<const Record>, std::shared_ptr<const LongList>,
                 std::shared_ptr<const LongMap>>
        m_data;
};

} // namespace lapidary
