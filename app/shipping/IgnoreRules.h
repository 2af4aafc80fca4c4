#pragma once

#include <QRegularExpression>

#include <optional>
#include <vector>

namespace lapidary {

/// The patterns of a `.packignore`, which has the syntax of a `.gitignore`.
class IgnoreRules {
public:
    explicit IgnoreRules(const QString& text);

    /// Whether the last pattern that matches leaves the file or folder out, or brings it back. Nothing if
    /// none matches. `path` is from the game's folder, with forward slashes.
    [[nodiscard]] std::optional<bool> ignores(const QString& path, bool isFolder) const;

private:
    struct Rule {
        QRegularExpression pattern;
        bool isNegated = false;
        bool onlyFolders = false;
    };

    std::vector<Rule> m_rules;
};

} // namespace lapidary
