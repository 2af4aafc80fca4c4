#pragma once

#include <QQmlAbstractUrlInterceptor>
#include <QUrl>

#include <filesystem>
#include <functional>

namespace lapidary {

inline constexpr auto gameScheme = QLatin1String("game");

/// The file that a `game:/` URL names, in any letter case. A path that the game lacks leads to where the file
/// would be, so that the warning names it. Any other URL stays as it is.
[[nodiscard]] QUrl resolveGameUrl(const QUrl& url, const std::filesystem::path& folder);

/// Resolves `game:/` URLs for a QML engine that outlasts any one game.
class GameUrls final : public QQmlAbstractUrlInterceptor {
public:
    explicit GameUrls(std::function<std::filesystem::path()> folder) : m_folder(std::move(folder)) {}

    QUrl intercept(const QUrl& url, DataType /*type*/) override
    {
        return url.scheme() == gameScheme ? resolveGameUrl(url, m_folder()) : url;
    }

private:
    std::function<std::filesystem::path()> m_folder;
};

} // namespace lapidary
