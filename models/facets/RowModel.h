#pragma once

#include "facets/Fields.h"

#include <QAbstractListModel>
#include <QSet>

#include <algorithm>
#include <vector>

namespace lapidary {

constexpr int roleOf(int field)
{
    return Qt::UserRole + field;
}

/// A list model with a role for each field of `Values`, whose rows are told apart by their `key` field.
///
/// New values are stored first and signalled later, by `rearrange` and `announce`. The model is never reset.
template <typename Values>
class RowModel final : public QAbstractListModel {
public:
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        static constexpr auto readers = []<std::size_t... Field>(std::index_sequence<Field...>) {
            return std::array{&readField<Field>...};
        }(std::make_index_sequence<std::tuple_size_v<decltype(Values::members())>>());
        const auto row = static_cast<std::size_t>(index.row());
        const auto field = static_cast<std::size_t>(role - roleOf(0));
        return row < m_rows.size() && field < readers.size() ? readers[field](m_rows[row].values)
                                                             : QVariant();
    }

    /// The inherited one makes two more virtual calls, and every read of a row starts here.
    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override
    {
        return column == 0 && row >= 0 && row < rowCount(parent) ? createIndex(row, 0) : QModelIndex();
    }

    [[nodiscard]] QHash<int, QByteArray> roleNames() const override
    {
        QHash<int, QByteArray> names;
        Values::forEachField([&](int field, const char* name, auto) { names.insert(roleOf(field), name); });
        return names;
    }

    /// The rows that there will be after `rearrange`.
    [[nodiscard]] QVariantList maps() const
    {
        QVariantList maps;
        for (std::size_t row = 0; row < (m_replaced ? m_wanted.size() : m_rows.size()); ++row)
            maps.append(mapOfValues(m_replaced ? m_wanted[row] : m_rows[row].values));
        return maps;
    }

    /// Whether `replace` has been called since the last `rearrange`.
    [[nodiscard]] bool isRearranging() const { return m_replaced; }
    /// For changing a row in place. Say afterwards what changed, in ascending order of rows.
    Values& values(std::size_t row) { return m_rows[row].values; }
    void noteChange(std::size_t row, FieldMask fields)
    {
        if (fields == 0)
            return;
        m_rows[row].due |= fields;
        m_changed.push_back(static_cast<int>(row));
    }

    /// Gives the rows that stay their new values. Of rows with one key, the first counts. Returns how many
    /// rows there will be.
    std::size_t replace(std::vector<Values> rows)
    {
        QHash<Key, std::size_t> places;
        m_wanted.clear();
        for (Values& row : rows) {
            if (places.contains(row.key))
                continue;
            places.insert(row.key, m_wanted.size());
            m_wanted.push_back(std::move(row));
        }
        for (Row& row : m_rows) {
            const auto place = places.constFind(row.values.key);
            row.leaving = place == places.constEnd();
            if (row.leaving)
                continue;
            row.due |= differingFields(row.values, m_wanted[*place]);
            row.values = m_wanted[*place];
        }
        m_replaced = true;
        return m_wanted.size();
    }

    /// Removes, moves and inserts rows as `replace` asked.
    void rearrange()
    {
        if (!std::exchange(m_replaced, false))
            return;
        removeLeavers();
        placeWanted();
        m_wanted.clear();
        m_changed.clear();
        for (std::size_t row = 0; row < m_rows.size(); ++row)
            noteChange(row, m_rows[row].due);
    }

    /// One `dataChanged` for each run of rows in which the same fields changed.
    void announce()
    {
        for (std::size_t next = 0; next < m_changed.size();) {
            const int first = m_changed[next];
            const FieldMask fields = m_rows[first].due;
            int end = first;
            for (; next < m_changed.size() && m_changed[next] == end && m_rows[end].due == fields; ++next)
                m_rows[end++].due = 0;
            Q_EMIT dataChanged(createIndex(first, 0), createIndex(end - 1, 0), rolesOf(fields));
        }
        m_changed.clear();
    }

private:
    using Key = decltype(Values::key);
    struct Row {
        Values values;
        FieldMask due = 0;
        bool leaving = false;
    };

    template <std::size_t Field>
    static QVariant readField(const Values& values)
    {
        return QVariant(values.*std::get<Field>(Values::members()));
    }

    const QList<int>& rolesOf(FieldMask fields)
    {
        QList<int>& roles = m_roles[fields];
        for (FieldMask rest = roles.isEmpty() ? fields : 0; rest != 0; rest &= rest - 1)
            roles.append(roleOf(std::countr_zero(rest)));
        return roles;
    }

    void removeLeavers()
    {
        for (int last = rowCount({}) - 1; last >= 0; --last) {
            if (!m_rows[last].leaving)
                continue;
            int first = last;
            while (first > 0 && m_rows[first - 1].leaving)
                --first;
            beginRemoveRows({}, first, last);
            m_rows.erase(m_rows.begin() + first, m_rows.begin() + last + 1);
            endRemoveRows();
            last = first;
        }
    }

    void placeWanted()
    {
        QSet<Key> present;
        for (const Row& row : m_rows)
            present.insert(row.values.key);
        const auto count = static_cast<int>(m_wanted.size());
        for (int place = 0; place < count;) {
            int end = place;
            while (end < count && !present.contains(m_wanted[end].key))
                ++end;
            if (end == place) {
                moveInto(place++);
                continue;
            }
            beginInsertRows({}, place, end - 1);
            m_rows.insert(m_rows.begin() + place, end - place, Row{});
            for (; place < end; ++place)
                m_rows[place].values = m_wanted[place];
            endInsertRows();
        }
    }

    void moveInto(int place)
    {
        const auto target = m_rows.begin() + place;
        const auto found = std::find_if(
            target, m_rows.end(), [&](const Row& row) { return row.values.key == m_wanted[place].key; });
        if (found == target)
            return;
        const auto from = static_cast<int>(found - m_rows.begin());
        beginMoveRows({}, from, from, {}, place);
        std::rotate(target, found, found + 1);
        endMoveRows();
    }

    std::vector<Row> m_rows;
    std::vector<int> m_changed;
    std::vector<Values> m_wanted;
    bool m_replaced = false;
    QHash<FieldMask, QList<int>> m_roles;
};

} // namespace lapidary
