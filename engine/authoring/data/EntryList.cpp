#include "authoring/data/EntryList.h"

#include "authoring/document/JsonEntries.h"
#include "content/Game.h"
#include "content/Patterns.h"
#include "core/Error.h"
#include "core/Text.h"

namespace lapidary {
namespace {

struct EntryClipping {
    std::string sort;
    std::vector<std::pair<std::string, std::string>> sources;
};

} // namespace

std::string EntryList::keyOf(const JsonValue& entries, std::size_t index)
{
    return entries.kind == JsonValue::Kind::Array ? std::to_string(index) : entries.children[index].key;
}

std::vector<std::string> EntryList::selected() const
{
    std::vector<std::string> keys;
    for (std::size_t index = 0; entries() && index < entries()->children.size(); ++index) {
        if (std::string key = keyOf(*entries(), index); key == chosen || m_others.contains(key))
            keys.push_back(std::move(key));
    }
    return keys;
}

void EntryList::selectOnly(std::string key)
{
    chosen = std::move(key);
    m_others.clear();
}

void EntryList::follow()
{
    if (entries() && !entries()->children.empty() && !childOf(*entries(), chosen) && m_sort != "biomes")
        selectOnly(keyOf(*entries(), 0));
}

EntryList::Sources EntryList::selectedSources() const
{
    Sources sources;
    for (const std::string& key : selected())
        sources.emplace_back(childOf(*entries(), key)->key, m_json->sourceOf(*childOf(*entries(), key)));
    return sources;
}

void EntryList::insert(const std::string& name, const Sources& sources)
{
    std::set<std::string> keys;
    m_change(name, [&](JsonText& text) {
        for (const auto& [wanted, json] : sources) {
            std::string key = wanted.empty() ? std::to_string(text.find({m_sort})->children.size()) : wanted;
            for (int count = 2; text.find({m_sort, key}); ++count)
                key = wanted + '_' + std::to_string(count);
            text.set({m_sort, key}, json);
            keys.insert(key);
        }
    });
    chosen = keys.extract(keys.begin()).value();
    m_others = keys;
}

void EntryList::askForEntry(const std::string& json)
{
    const auto name = std::make_shared<std::string>();
    const Callback add = [this, name, json] {
        checkNewName(*name);
        if (m_json->find({m_sort, *name}))
            throw Error("there is one called " + inQuotes(*name) + " already");
        insert("Add " + *name, {{*name, json}});
    };
    m_editor.context().ask(
        {"Add to " + m_sort, "It starts as a copy of the one that is chosen.", {{"Add", add}}, [name] {
             return Fields{nameField(name)};
         }});
}

ListRow EntryList::rowOf(std::size_t index)
{
    const Game& game = m_editor.game();
    const std::string key = keyOf(*entries(), index);
    const JsonValue* title = childOf(entries()->children[index], m_sort == "recipes" ? "item" : "prefab");
    ListRow row{title && entries()->kind == JsonValue::Kind::Array ? title->text : key,
                m_sort == "particles" ? "particles" : "data", [this, key] { selectOnly(key); },
                key == chosen || m_others.contains(key)};
    row.picture = isAmong(m_sort, " blocks items recipes ") ? "item:" + row.text : "";
    const Pattern* pattern = m_sort == "patterns" ? game.patterns.find(key) : nullptr;
    if (m_sort == "sprites" || (pattern && pattern->sprite))
        row.picture = "sprite:" + (pattern ? game.sprites[pattern->sprite.index()].name : key);
    row.toggle = [this, key] {
        if (key != chosen)
            m_others.click({key}, true);
        else if (!m_others.empty())
            chosen = m_others.extract(m_others.begin()).value();
    };
    row.drop = [this, index](std::size_t target, ListRow::Landing landing) {
        const std::size_t above = m_sort == "biomes" ? 1 : 0;
        const auto [before, landed] = landingOf(index, std::max(target, above) - above,
                                                target < above ? ListRow::Landing::Before : landing);
        m_change("Reorder " + m_sort,
                 [&, before = before](JsonText& text) { moveEntry(text, {m_sort}, index, before); });
        selectOnly(keyOf(*entries(), landed));
    };
    return row;
}

void EntryList::describe(Panels& panels, const std::string& blank)
{
    panels.entitiesTitle = labelFromName(m_sort);
    if (m_sort == "biomes")
        panels.entities.push_back({"The world", "world", [this] { selectOnly({}); }, chosen.empty()});
    for (std::size_t index = 0; index < entries()->children.size(); ++index)
        panels.entities.push_back(rowOf(index));
    const Sources sources = selectedSources();
    // A new entry starts as a copy of the chosen one, which is sure to be whole.
    const Callback add = [this, json = sources.empty() ? blank : sources.front().second] {
        entries()->kind == JsonValue::Kind::Object ? askForEntry(json) : insert("Add an entry", {{{}, json}});
    };
    const Callback remove = [this] {
        const std::vector keys = selected();
        m_others.clear();
        m_change("Remove " + joined(keys, ", "), [&](JsonText& text) {
            std::for_each(keys.rbegin(), keys.rend(), [&](const auto& key) { text.remove({m_sort, key}); });
        });
    };
    std::any& clipboard = m_editor.context().clipboard;
    const auto* held = std::any_cast<EntryClipping>(&clipboard);
    const bool any = !sources.empty();
    panels.commands.insert(
        panels.commands.end(),
        {{"edit.add", "Edit", "Add to " + m_sort + "…", "Ctrl+Shift+A", "add", add, true, {}, true},
         {"edit.duplicate", "Edit", "Duplicate", "Ctrl+D", "duplicate",
          [this, sources] { insert("Duplicate " + chosen, sources); }, any},
         {"edit.remove", "Edit", "Remove the chosen one", "", "remove", remove, any},
         {"edit.copy", "Edit", "Copy", "Ctrl+C", "",
          [this, &clipboard, sources] {
              clipboard = EntryClipping{m_sort, sources};
          },
          any},
         {"edit.paste", "Edit", "Paste", "Ctrl+V", "",
          [this, &clipboard] { insert("Paste " + m_sort, std::any_cast<EntryClipping>(clipboard).sources); },
          held && held->sort == m_sort}});
    panels.contextMenu = {"edit.copy",   "edit.paste", "edit.duplicate", "edit.rename",
                          "edit.remove", "",           "edit.add"};
}

} // namespace lapidary
