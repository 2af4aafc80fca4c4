#include "shipping/Notices.h"

#include "core/Files.h"
#include "core/Version.h"
#include "platform/GameLocation.h"
#include "shipping/Runtime.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace lapidary {
namespace {

constexpr auto noticesPreface = R"(,
with the libraries below. Each has its notice in this folder, and `common` has the licences that
those refer to.

Qt Quick 3D is licensed under the GNU General Public License, version 3, or commercially, and
that binds this game. Under the GPL and the LGPL, whoever hands this folder on must also offer
the source of Lapidary, at that commit, and of these libraries. This folder holds none of it.
Lapidary's comes from wherever the game's makers got Lapidary. A library with a version below is
a Debian package, whose source Debian keeps under that name and version.

)";

/// The package of each file. Debian lists some under /lib, which is a link to /usr/lib.
std::map<QString, QString> packagesOf(const QStringList& files)
{
    QStringList patterns;
    for (const QString& file : files)
        patterns << file << file.mid(file.startsWith(u"/usr/") ? 4 : 0);
    std::map<QString, QString> packages;
    for (const QString& line :
         outputOf(QStringLiteral("dpkg-query"), QStringList{QStringLiteral("--search")} + patterns)
             .split(u'\n')) {
        if (const QString file = line.section(QStringLiteral(": "), 1);
            !file.isEmpty() && !line.startsWith(u"diversion"))
            packages[QFileInfo(file).canonicalFilePath()] =
                line.section(QStringLiteral(": "), 0, 0).section(u',', 0, 0);
    }
    return packages;
}

void copyNotice(const QString& from, const std::filesystem::path& to)
{
    static const QRegularExpression common(QStringLiteral(R"(/usr/share/common-licenses/([\w.-]*\w))"));
    const std::string text = readFile(toPath(from), 16);
    writeFileAtomically(to, text);
    for (const QRegularExpressionMatch& match : common.globalMatch(QString::fromStdString(text)))
        QFile::copy(match.captured(), fromPath(to.parent_path() / "common" / toPath(match.captured(1))));
}

} // namespace

QStringList writeNotices(const QStringList& files, const std::filesystem::path& folder)
{
    makeFolder(folder / "common");
    QStringList real;
    for (const QString& file : files)
        real << QFileInfo(file).canonicalFilePath();
    const std::map packages = packagesOf(real);
    std::set<QString> noticed;
    QStringList lacking;
    for (const QString& file : real) {
        const auto package = packages.find(file);
        const QString name = package == packages.end() ? QString() : package->second.section(u':', 0, 0);
        const QString notice = QStringLiteral("/usr/share/doc/%1/copyright").arg(name);
        if (name.isEmpty() || !QFile::exists(notice))
            lacking << file;
        else if (noticed.insert(package->second).second)
            copyNotice(notice, folder / toPath(name + QStringLiteral(".txt")));
    }
    QString list =
        noticed.empty()
            ? QString()
            : outputOf(QStringLiteral("dpkg-query"),
                       QStringList{QStringLiteral("--show")} + QStringList(noticed.begin(), noticed.end()));
    for (const QFileInfo& notice : QDir(supportFolder() / "notices").entryInfoList(QDir::Files)) {
        copyNotice(notice.filePath(), folder / toPath(notice.fileName()));
        list += notice.completeBaseName() + QStringLiteral("\tcompiled in\n");
    }
    writeFileAtomically(folder / "README.txt", std::string("This game runs on Lapidary ") + programVersion() +
                                                   ", built from commit " + programCommit() + noticesPreface +
                                                   list.toStdString());
    return lacking;
}

} // namespace lapidary
