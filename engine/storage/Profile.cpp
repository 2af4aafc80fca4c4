#include "storage/Profile.h"

#include "core/Files.h"
#include "storage/Packing.h"
#include "storage/StateFormat.h"

namespace lapidary {
namespace {

constexpr Database::Kind profileKind{
    "profile", 0x4C617050, 1,
    "CREATE TABLE IF NOT EXISTS variables (name BLOB PRIMARY KEY, checksum INTEGER, value BLOB);"};

std::vector<std::size_t> variablesOfProfile(const Game& game)
{
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < game.variables.size(); ++index) {
        if (game.variables[index].scope == Variable::Scope::Profile)
            indices.push_back(index);
    }
    return indices;
}

} // namespace

Profile::Profile(std::filesystem::path path, std::shared_ptr<const Game> game)
    : m_path(std::move(path)), m_game(std::move(game)), m_values(*m_game)
{
}

void Profile::load(std::vector<std::string>& notices)
{
    std::error_code ignored;
    if (!std::filesystem::exists(m_path, ignored))
        return;
    Database database(m_path, profileKind, Database::Access::Shared);
    std::vector<std::string> found;
    for (const std::size_t index :
         database.isEmpty() ? std::vector<std::size_t>() : variablesOfProfile(*m_game)) {
        const Variable& variable = m_game->variables[index];
        const std::string name = lowerCase(variable.name);
        for (const Database::Row& row :
             database.run("SELECT checksum, value FROM variables WHERE name = ?", {name})) {
            if (row[0] == checksumOf({name, row[1]}))
                m_values.set(index, conformStored(variable, unpackValue(row[1].text()), *m_game, found));
            else
                found.push_back("the value of " + inQuotes(variable.name) + " is damaged, and starts afresh");
        }
    }
    for (const std::string& notice : found)
        notices.push_back(pathText(m_path) + ": " + notice);
}

std::vector<Action> Profile::actionsFor(const Variables& variables) const
{
    std::vector<Action> actions;
    for (const std::size_t index : variablesOfProfile(*m_game)) {
        if (variables[index] != m_values[index])
            actions.push_back({.kind = ActionKind::Profile,
                               .name = m_game->variables[index].name,
                               .value = m_values[index]});
    }
    return actions;
}

void Profile::save(const SharedList<Value>& variables)
{
    std::vector changed = variablesOfProfile(*m_game);
    std::erase_if(changed, [&](std::size_t index) { return variables[index] == m_values[index]; });
    if (!changed.empty() && !m_path.empty()) {
        makeFolder(m_path.parent_path());
        Database database(m_path, profileKind, Database::Access::Shared);
        database.write([&] {
            for (const std::size_t index : changed) {
                const std::string name = lowerCase(m_game->variables[index].name);
                const std::string value = packValue(variables[index]);
                database.run("INSERT OR REPLACE INTO variables VALUES (?, ?, ?)",
                             {name, checksumOf({name, value}), value});
            }
        });
    }
    for (const std::size_t index : changed)
        m_values.set(index, variables[index]);
}

} // namespace lapidary
