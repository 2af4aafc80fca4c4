#include "shell/GameUrls.h"

#include "content/GameFolder.h"
#include "platform/GameLocation.h"

#include <QDir>

namespace lapidary {

QUrl resolveGameUrl(const QUrl& url, const std::filesystem::path& folder)
{
    if (url.scheme() != gameScheme)
        return url;
    // With two slashes, the first folder is taken for a host.
    const QString path = QDir::cleanPath(u'/' + url.host() + u'/' + url.path())
                             .section(u'/', 0, -1, QString::SectionSkipEmpty);
    std::filesystem::path file = folder / toPath(path);
    try {
        file = GameFolder(folder).find(path.toStdString());
    } catch (const Error&) {
        if (std::error_code ignored; std::filesystem::exists(file, ignored))
            return url; // it leads out of the folder
    }
    return QUrl::fromLocalFile(fromPath(std::filesystem::absolute(file)));
}

} // namespace lapidary
