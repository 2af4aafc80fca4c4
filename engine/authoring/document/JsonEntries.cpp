#include "authoring/document/JsonEntries.h"

#include <algorithm>

namespace lapidary {

void moveEntry(JsonText& json, const JsonPath& list, std::size_t from, std::size_t before)
{
    const JsonValue& parent = *json.find(list);
    const std::string& text = json.text();
    std::vector<std::pair<std::size_t, std::size_t>> places;
    std::vector<std::string> pieces;
    for (const JsonValue& entry : parent.children) {
        // From the first line that starts with a comment, if there is one since the entry before.
        std::size_t begin =
            parent.kind == JsonValue::Kind::Object ? json.keySpanOf(entry).first : entry.begin;
        for (std::size_t line = text.find('\n', places.empty() ? parent.begin : places.back().second);
             line < begin; line = text.find('\n', line + 1)) {
            if (const std::size_t first = text.find_first_not_of(" \t\n", line);
                text.compare(first, 2, "//") == 0)
                begin = std::min(begin, first);
        }
        places.emplace_back(begin, entry.end);
        pieces.push_back(text.substr(begin, entry.end - begin));
    }
    moveBefore(pieces, from, before);
    std::string moved;
    std::size_t done = 0;
    for (std::size_t place = 0; place < places.size(); done = places[place++].second)
        moved += text.substr(done, places[place].first - done) + pieces[place];
    json = JsonText(moved + text.substr(done), {});
}

void editEntries(JsonText& json, const JsonPath& list, const std::set<std::size_t>& places,
                 const std::function<void(JsonText&)>& edit)
{
    const JsonValue* parent = json.find(list);
    std::string text;
    std::size_t done = 0;
    for (const std::size_t place : places) {
        const JsonValue& entry = parent->children.at(place);
        JsonText own(json.text().substr(entry.begin, entry.end - entry.begin), {});
        edit(own);
        text += json.text().substr(done, entry.begin - done) + own.text();
        done = entry.end;
    }
    if (!places.empty())
        json = JsonText(text + json.text().substr(done), {});
}

void appendEntries(JsonText& json, const JsonPath& list, std::span<const std::string> entries)
{
    if (entries.empty())
        return;
    json.append(list, entries.front());
    const JsonValue& last = json.find(list)->children.back();
    const std::size_t line = json.text().rfind('\n', last.begin) + 1;
    const std::string indent =
        '\n' + json.text().substr(line, json.text().find_first_not_of(" \t", line) - line);
    std::string rest;
    for (const std::string& entry : entries.subspan(1)) {
        rest += ',' + indent;
        for (const char letter : entry)
            rest += letter == '\n' ? indent : std::string(1, letter);
    }
    if (!rest.empty())
        json = JsonText(std::string(json.text()).insert(last.end, rest), {});
}

void removeEntries(JsonText& json, const JsonPath& list, const std::set<std::size_t>& places)
{
    std::string text;
    std::size_t done = 0;
    std::size_t cut = 0;
    std::vector<std::size_t> rest;
    for (const std::size_t place : places) {
        const std::vector<JsonValue>& entries = json.find(list)->children;
        if (place + 1 < entries.size() &&
            json.text().find_first_not_of(", \t\n", entries[place].end) == entries[place + 1].begin) {
            text += json.text().substr(done, entries[place].begin - done);
            done = entries[place + 1].begin;
            ++cut;
        } else {
            rest.push_back(place - cut);
        }
    }
    if (cut > 0)
        json = JsonText(text + json.text().substr(done), {});
    std::for_each(rest.rbegin(), rest.rend(),
                  [&](std::size_t place) { json.remove(list / std::to_string(place)); });
}

} // namespace lapidary
