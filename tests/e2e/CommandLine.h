#pragma once

#include "app/Paths.h"
#include "app/Quick.h"
#include "core/Files.h"
#include "platform/GameLocation.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace lapidary::test {

/// Runs the program in a folder of its own.
class CommandLine : public testing::Test {
protected:
    struct Result {
        int status = 0;
        std::string out;
        std::string error;

        [[nodiscard]] QJsonObject json() const
        {
            return QJsonDocument::fromJson(QByteArray::fromStdString(out)).object();
        }
    };

    /// `settings` are such as `NAME=value`.
    void start(QProcess& process, const char* arguments, const char* settings = "")
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* place : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            environment.insert(QLatin1String(place), folder.filePath(QStringLiteral(".user")));
        for (const QString& setting : QProcess::splitCommand(QString::fromUtf8(settings)))
            environment.insert(setting.section(u'=', 0, 0), setting.section(u'=', 1));
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder.path());
        process.start(program, QProcess::splitCommand(QString::fromUtf8(arguments)));
    }

    Result run(const char* arguments, const char* settings = "")
    {
        QProcess process;
        start(process, arguments, settings);
        EXPECT_TRUE(process.waitForFinished(120'000));
        EXPECT_EQ(process.exitStatus(), QProcess::NormalExit) << arguments;
        return {process.exitCode(), process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

    void expectOneLine(int status, const char* arguments, const char* message, const char* settings = "")
    {
        const Result result = run(arguments, settings);
        EXPECT_EQ(result.status, status) << arguments;
        EXPECT_THAT(result.error, testing::HasSubstr(message));
        EXPECT_EQ(std::ranges::count(result.error, '\n'), 1) << result.error;
        EXPECT_EQ(result.out, "");
    }

    QTemporaryDir folder;
    QString program = buildFolder() + QStringLiteral("/bin/lapidary");
};

} // namespace lapidary::test
