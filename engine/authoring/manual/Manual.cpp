#include "authoring/manual/Manual.h"

#include "core/Files.h"
#include "core/Text.h"

#include <sstream>

namespace lapidary {
namespace {

std::string anchorOfHeading(std::string_view heading)
{
    std::string anchor;
    for (const char letter : heading) {
        if (isNameLetter(letter) || letter == ' ' || letter == '-')
            anchor += letter == ' ' ? '-' : lowerLetter(letter);
    }
    return anchor;
}

std::vector<ManualBlock> blocksOfPage(const std::string& page, const std::string& text)
{
    using enum ManualBlock::Kind;
    std::vector<ManualBlock> blocks;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
        const std::string start = line.substr(indent);
        if (start.starts_with("```")) {
            ManualBlock& snippet = blocks.emplace_back(ManualBlock{Snippet, {}, start.substr(3)});
            while (std::getline(lines, line) && !line.ends_with("```"))
                snippet.text +=
                    (snippet.text.empty() ? "" : "\n") + line.substr(std::min(indent, line.size()));
        } else if (const std::vector heading = matchGroups("^(#+) (.*)", line); !heading.empty()) {
            std::string title = heading[1];
            std::erase(title, '`');
            blocks.push_back({Heading, title, anchorOfHeading(title), static_cast<int>(heading[0].size())});
        } else if (const std::vector image = matchGroups(R"(^!\[(.*?)\]\((.*?)\))", start); !image.empty()) {
            blocks.push_back({Picture, resolveManualLink(page, image[1]), image[0]});
        } else if (!blocks.empty() && blocks.back().kind == Prose) {
            blocks.back().text += '\n' + line;
        } else if (!start.empty()) {
            blocks.push_back({Prose, start});
        }
    }
    return blocks;
}

/// How many words of a folded text begin with this one.
int countWordStarts(std::string_view text, std::string_view word)
{
    int count = 0;
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1))
        count += at == 0 || !isNameLetter(text[at - 1]) ? 1 : 0;
    return count;
}

/// 0 unless it has every word. All the texts are folded.
int scoreOfSection(std::span<const std::string> words, const std::string& title, const std::string& heading,
                   const std::string& body)
{
    int score = 0;
    for (const std::string& word : words) {
        const int found = 12 * std::min(countWordStarts(heading, word), 1) +
                          6 * std::min(countWordStarts(title, word), 1) +
                          std::min(countWordStarts(body, word), 4);
        if (found == 0)
            return 0;
        score += found;
    }
    return score;
}

} // namespace

Manual::Manual(const std::filesystem::path& folder)
{
    static_cast<void>(readFile(folder / index, 1));
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (extensionOf(entry.path()) != ".md")
            continue;
        const std::string path = entry.path().lexically_relative(folder).generic_string();
        m_pages[path] = blocksOfPage(path, decodeText(readFile(entry.path(), 1), path));
    }
}

const std::vector<ManualBlock>* Manual::page(const std::string& path) const
{
    const auto found = m_pages.find(path);
    return found == m_pages.end() ? nullptr : &found->second;
}

std::vector<ManualMatch> Manual::search(std::string_view words, std::size_t most) const
{
    std::vector wanted = splitWords(foldCase(words), " ,?\"");
    // A plural finds the singular too.
    for (std::string& word : wanted)
        word.resize(word.size() - (word.size() > 3 && word.ends_with('s') ? 1 : 0));

    std::multimap<int, ManualMatch, std::greater<>> ranked;
    for (const auto& [path, blocks] : m_pages) {
        for (auto heading = blocks.begin(); path != index && heading != blocks.end();) {
            std::string body;
            auto next = heading + 1;
            for (; next != blocks.end() && next->kind != ManualBlock::Kind::Heading; ++next)
                body += next->text + '\n';
            // A page about a task comes before the reference, and that before those on Lapidary's own code.
            const int weight =
                isAmong(path, " architecture.md extending.md performance.md rendering.md testing.md ") ? 1
                : path.starts_with("reference/")                                                       ? 2
                                                                                                       : 3;
            if (const int score = scoreOfSection(wanted, foldCase(blocks.front().text),
                                                 foldCase(heading->text), foldCase(body)))
                ranked.emplace(weight * score,
                               ManualMatch{path + '#' + heading->label, heading->text, blocks.front().text});
            heading = next;
        }
    }
    std::vector<ManualMatch> matches;
    for (auto entry = ranked.begin(); entry != ranked.end() && matches.size() < most; ++entry)
        matches.push_back(entry->second);
    return matches;
}

std::string resolveManualLink(const std::string& page, const std::string& link)
{
    return link.starts_with('#')
               ? page + link
               : (pathFromText(page).parent_path() / pathFromText(link)).lexically_normal().generic_string();
}

std::string manualPageFor(const std::string& file)
{
    // By how a file's path begins or ends. The first that fits counts.
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 21> pages{{
        {".tmx .tmj .world", "painting-maps"},
        {".tsx .tsj", "tilesets"},
        {"levels/ structures/", "building-levels"},
        {"prefabs/", "entities"},
        {"tests/", "game-tests"},
        {"rules/", "rules"},
        {"screens/ scenarios/", "designer"},
        {"timelines/", "timelines"},
        {"dialogues/ assets/portraits/", "dialogue"},
        {"translations/", "languages"},
        {"sprites.json assets/sprites/", "sprites"},
        {"blocks.json assets/textures/", "blocks"},
        {"assets/models/", "models"},
        {"assets/sounds/", "sounds"},
        {"items.json recipes.json spawns.json particles.json", "survival"},
        {"biomes.json", "terrain"},
        {"patterns.json", "bullets"},
        {"imports.json", "exchange"},
        {"achievements.json", "achievements"},
        {"theme.json", "themes"},
        {"game.json", "games"},
    }};
    const std::string path = lowerCase(file);
    for (const auto& [patterns, page] : pages) {
        for (const std::string& pattern : splitWords(patterns)) {
            if (pattern.starts_with('.') ? path.ends_with(pattern) : path.starts_with(pattern))
                return std::string(page) + ".md";
        }
    }
    return Manual::index;
}

} // namespace lapidary
