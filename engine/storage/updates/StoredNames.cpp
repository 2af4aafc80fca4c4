#include "storage/updates/StoredNames.h"

#include "content/RenamedSection.h"

namespace lapidary {
namespace {

std::vector<Rename> renamesFromValue(const Value& list)
{
    std::vector<Rename> renames;
    for (const Value& entry : list.list()) {
        const auto kind = std::ranges::find(renamedKinds(), entry["kind"].text(),
                                            [](const RenamedKind& one) { return nounOf(one.catalog); });
        if (kind != renamedKinds().end())
            renames.push_back({kind->catalog, entry["from"].text(), entry["to"].text()});
    }
    return renames;
}

Value renameToValue(const Rename& rename)
{
    return Value::Record{{"kind", nounOf(rename.catalog)}, {"from", rename.from}, {"to", rename.to}};
}

} // namespace

StoredNames::StoredNames(const Value& applied, const Game& game)
    : m_game(&game), m_applied(renamesFromValue(applied)), m_ofSave(m_applied), m_ofGame(game.renamed)
{
    for (const Rename& rename : m_applied) {
        const std::string* former = findIn(rename.catalog, rename.from, game);
        const std::string* later = former ? &rename.to : nullptr;
        while (later && m_former.try_emplace({rename.catalog, foldCase(*later)}, *former).second)
            later = m_ofSave.next(rename.catalog, *later);
    }
}

bool StoredNames::wasApplied(Catalog catalog, const std::string& from) const
{
    const std::string* then = m_ofSave.next(catalog, from);
    const std::string* now = m_ofGame.next(catalog, from);
    // The editor shortens a chain to its last name.
    return then && now &&
           (sameName(*then, *now) ||
            m_ofGame.follow(catalog, *then, *m_game) == m_ofGame.follow(catalog, from, *m_game));
}

std::string StoredNames::current(Catalog catalog, const std::string& name) const
{
    const std::string* same = findIn(catalog, name, *m_game);
    if (const std::string* later = m_ofGame.follow(catalog, name, *m_game);
        later && (!same || !wasApplied(catalog, name)))
        return *later;
    if (same)
        return *same;
    const auto former = m_former.find({catalog, foldCase(name)});
    return former == m_former.end() ? name : former->second;
}

Value StoredNames::currentIn(const ValueType& type, const Value& value) const
{
    if (m_applied.empty() && m_game->renamed.empty())
        return value;
    const Catalog catalog = type.kind == ValueType::Kind::Item ? Catalog::Item : type.catalog;
    if (catalog != Catalog::None && !value.text().empty())
        return current(catalog, value.text());
    if (type.kind == ValueType::Kind::List && value.as<Value::List>()) {
        Value::List entries = value.list();
        for (Value& entry : entries)
            entry = currentIn(type.parts.front(), entry);
        return entries;
    }
    const bool isMap = type.kind == ValueType::Kind::Map;
    if ((type.kind != ValueType::Kind::Record && !isMap) || !value.as<Value::Record>())
        return value;
    Value::Record fields = value.record();
    for (auto& field : fields) {
        const auto part = std::ranges::find_if(
            type.parts, [&](const ValueType& one) { return isMap || sameName(one.name, field.first); });
        if (part != type.parts.end())
            field.second = currentIn(*part, field.second);
    }
    return fields;
}

Value StoredNames::currentKeys(Catalog catalog, const Value& record) const
{
    Value::Record entries;
    std::map<std::string, std::size_t> places;
    for (const auto& [name, value] : record.record()) {
        std::string now = current(catalog, name);
        const auto [place, isNew] = places.try_emplace(now, entries.size());
        if (isNew)
            entries.emplace_back(std::move(now), value);
        else if (!sameName(now, name))
            entries[place->second].second = value;
    }
    return entries;
}

std::vector<Rename> StoredNames::changes() const
{
    std::vector<Rename> changes;
    const auto consider = [&](const Rename& rename, const std::string& name) {
        std::string now = current(rename.catalog, name);
        if (!wasApplied(rename.catalog, rename.from) && !sameName(now, name))
            changes.push_back({rename.catalog, name, std::move(now)});
    };
    for (const Rename& rename : m_game->renamed)
        consider(rename, rename.from);
    for (const Rename& rename : m_applied)
        consider(rename, rename.to);
    return changes;
}

Value StoredNames::applied() const
{
    Value::List list;
    std::ranges::transform(m_game->renamed, std::back_inserter(list), renameToValue);
    // A rename that the game has forgotten may still have to be undone, unless that has just happened.
    for (const Rename& rename : m_applied) {
        if (!m_ofGame.next(rename.catalog, rename.from) && !findIn(rename.catalog, rename.from, *m_game))
            list.push_back(renameToValue(rename));
    }
    return list;
}

} // namespace lapidary
