#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace lapidary {

/// A heading, a snippet, a picture, or the Markdown between two of those.
struct ManualBlock {
    enum class Kind { Heading, Prose, Snippet, Picture };

    Kind kind = Kind::Prose;
    /// For a picture, its path in the manual.
    std::string text;
    /// A heading's anchor, a snippet's language, or what a picture shows.
    std::string label = {};
    /// Of a heading, from 1.
    int level = 0;
};

struct ManualMatch {
    /// As `page.md#anchor`.
    std::string link;
    std::string heading;
    std::string pageTitle;
};

/// The pages of the manual, by their paths in its folder.
class Manual {
public:
    static constexpr auto index = "README.md";

    /// Throws Error if the folder has no manual.
    explicit Manual(const std::filesystem::path& folder);

    /// Null if there is no such page.
    [[nodiscard]] const std::vector<ManualBlock>* page(const std::string& path) const;
    /// The sections that have all the words, the best first. A word matches any that begins with it.
    [[nodiscard]] std::vector<ManualMatch> search(std::string_view words, std::size_t most) const;

private:
    std::map<std::string, std::vector<ManualBlock>> m_pages;
};

/// Where a link on a page leads, as a path in the manual with any anchor.
[[nodiscard]] std::string resolveManualLink(const std::string& page, const std::string& link);
/// The page about a file, which is given by its path in the game. The index, if none is.
[[nodiscard]] std::string manualPageFor(const std::string& file);

} // namespace lapidary
