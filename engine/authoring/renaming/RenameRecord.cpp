#include "authoring/renaming/RenameRecord.h"

#include "content/RenamedSection.h"

namespace lapidary {

std::string withRenameRecorded(JsonText json, const Game& game, const std::string& subject,
                               const std::string& from, const std::string& to)
{
    const char* key = nullptr;
    for (const RenamedKind& kind : renamedKinds()) {
        if (subject != nounOf(kind.catalog))
            continue;
        if (!key || game.blocks.find(from))
            key = kind.key;
        const JsonValue* earlier = json.find({"renamed", kind.key});
        for (const JsonValue& entry : earlier ? earlier->children : std::vector<JsonValue>()) {
            if (sameName(entry.key, from) || (sameName(entry.text, from) && sameName(entry.key, to)))
                json.remove({"renamed", kind.key, entry.key});
            else if (sameName(entry.text, from))
                json.set({"renamed", kind.key, entry.key}, jsonString(to));
        }
    }
    if (key)
        json.set({"renamed", key, from}, jsonString(to));
    return json.text();
}

} // namespace lapidary
