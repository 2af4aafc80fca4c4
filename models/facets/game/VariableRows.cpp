#include "facets/game/VariableRows.h"

#include "facets/game/GameVariable.h"

namespace lapidary {
namespace {

/// While entries keep their keys, it updates only the rows that have changed.
class VariableRowsSlot final : public WholeListSlot<VariableRows> {
public:
    void project(const FacetInput& input) override
    {
        const Value now = GameVariable::read(input, parameter());
        if (m_shown == now)
            return;
        if (m_shown && m_shown->size() == now.size() && m_shown->isList() == now.isList() &&
            !rows().isRearranging() && (now.isList() ? updateList(*m_shown, now) : updateMap(*m_shown, now)))
            suppliedRows(now.size());
        else
            put(rowsOf(now));
        m_shown = now;
    }

    void assign(const QVariantMap& fields) override
    {
        WholeListSlot::assign(fields);
        m_shown.reset();
    }

private:
    std::vector<Values> rowsOf(const Value& entries)
    {
        std::vector<Values> all;
        m_rowOfKey.clear();
        for (const auto& [key, entry] : entries.record()) {
            m_rowOfKey[key] = all.size();
            all.push_back({QString::fromStdString(key), valueToQml(entry)});
        }
        QSet<QString> keys;
        for (std::size_t index = 0; entries.isList() && index < entries.size(); ++index) {
            const Value& entry = entries.at(index);
            const QString place = QString::number(index);
            QString key = entry["id"].isNothing() ? place : valueToQml(entry["id"]).toString();
            while (keys.contains(key))
                key += u'#' + place;
            keys.insert(key);
            all.push_back({key, valueToQml(entry)});
        }
        return all;
    }

    void update(std::size_t row, const Value& entry)
    {
        VariableRows::Writer out{rows().values(row)};
        out.value(valueToQml(entry));
        rows().noteChange(row, out.changed);
    }

    /// These return false if the rows have to be arranged anew.
    bool updateList(const Value& before, const Value& now)
    {
        bool keepsKeys = true;
        now.forEachNewEntry(before, [&](std::size_t row, const Value& entry) {
            keepsKeys = keepsKeys && entry["id"] == before.at(row)["id"];
            if (keepsKeys)
                update(row, entry);
        });
        return keepsKeys;
    }

    bool updateMap(const Value& before, const Value& now)
    {
        bool keepsKeys = true;
        now.forEachNewKey(before, [&](const std::string& key, const Value& entry) {
            const auto row = m_rowOfKey.find(key);
            keepsKeys = keepsKeys && row != m_rowOfKey.end();
            if (keepsKeys)
                update(row->second, entry);
        });
        return keepsKeys;
    }

    std::optional<Value> m_shown;
    std::unordered_map<std::string, std::size_t> m_rowOfKey;
};

} // namespace

std::unique_ptr<FacetSlot> VariableRows::ownSlot()
{
    return std::make_unique<VariableRowsSlot>();
}

} // namespace lapidary
