#include "editor/OwnProcess.h"

#include "core/Error.h"
#include "core/Files.h"

#include <QProcess>

namespace lapidary {

CommandOutput runCommand(const QStringList& arguments, const std::filesystem::path& program, Task& task)
{
    QProcess process;
    process.setReadChannel(QProcess::StandardError);
    process.start(QString::fromStdString(pathText(program)), arguments);
    if (!process.waitForStarted())
        throw Error(pathText(program), "cannot be started: " + process.errorString().toStdString());
    QStringList messages;
    try {
        while (process.state() != QProcess::NotRunning || process.canReadLine()) {
            task.check();
            if (!process.canReadLine()) {
                process.waitForReadyRead(50);
                continue;
            }
            const QString line = QString::fromUtf8(process.readLine()).trimmed();
            if (const QStringList words = line.split(u' '); words.size() == 4 && words[0] == u"frame")
                task.report(words[1].toDouble() / std::max(1.0, words[3].toDouble()));
            else
                messages << line.mid(line.startsWith(u"lapidary: ") ? 10 : 0);
        }
    } catch (const Cancelled&) {
        // Terminating lets the process delete its temporary files.
        process.terminate();
        process.waitForFinished();
        throw;
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw Error(messages.isEmpty() ? "it has crashed" : messages.join(u'\n').toStdString());
    return {process.readAllStandardOutput().toStdString(), messages.join(u'\n').toStdString()};
}

} // namespace lapidary
