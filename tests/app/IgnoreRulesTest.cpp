#include "shipping/IgnoreRules.h"
#include "core/Files.h"
#include "core/Random.h"
#include "platform/GameLocation.h"
#include "support/Games.h"

#include <QProcess>

#include <gtest/gtest.h>

namespace lapidary::test {
namespace {

/// As Git has it, a file is ignored if a folder above it is.
bool isIgnoredWithFolders(const IgnoreRules& rules, const QString& file)
{
    const qsizetype depth = file.count(u'/');
    for (qsizetype end = 0; end <= depth; ++end) {
        if (rules.ignores(file.section(u'/', 0, end), end < depth).value_or(false))
            return true;
    }
    return false;
}

TEST(IgnoreRules, AgreeWithGit)
{
    const TemporaryFolder folder;
    const auto git = [&](const QStringList& arguments) {
        QProcess process;
        process.setWorkingDirectory(fromPath(folder.path()));
        process.start(QStringLiteral("git"),
                      QStringList{QStringLiteral("-c"), QStringLiteral("core.excludesFile=")} + arguments);
        EXPECT_TRUE(process.waitForFinished());
        return QString::fromUtf8(process.readAllStandardOutput()).split(u'\n', Qt::SkipEmptyParts);
    };
    git({QStringLiteral("init")});
    const QStringList files =
        QStringLiteral("a.png,b.txt,#c,!d,e f,art/a.png,art/b/a.png,art/b/c/b.txt,b/art/a.txt,b/x1")
            .split(u',');
    for (const QString& file : files) {
        makeFolder((folder.path() / toPath(file)).parent_path());
        writeFileAtomically(folder.path() / toPath(file), "");
    }
    const QStringList names =
        QStringLiteral(
            R"(*,**,**,*.png,a.*,art,b,c,?.txt,[a-c]*,[!a]*,x[[:digit:]],\#c,\!d,#c,e f,e\ f,[,a**g)")
            .split(u',');
    Random random(1);
    for (int round = 0; round < 150; ++round) {
        QString text;
        for (int line = random.between(1, 3); line > 0; --line) {
            text +=
                QLatin1String(random.chance(0.3F) ? "!" : "") + QLatin1String(random.chance(0.2F) ? "/" : "");
            for (int name = random.chance(0.5F) ? 1 : random.between(2, 3); name > 0; --name)
                text += names[random.below(static_cast<int>(names.size()))] +
                        QLatin1String(name > 1 || random.chance(0.2F) ? "/" : "");
            text += QLatin1String(random.chance(0.2F) ? " \n" : "\n");
        }
        writeFileAtomically(folder.path() / ".gitignore", text.toStdString());
        const IgnoreRules rules(text);
        QStringList ignored = files;
        ignored.removeIf([&](const QString& file) { return !isIgnoredWithFolders(rules, file); });
        EXPECT_EQ(ignored.join(u',').toStdString(),
                  git(QStringList{QStringLiteral("check-ignore")} + files).join(u',').toStdString())
            << text.toStdString();
    }
}

} // namespace
} // namespace lapidary::test
