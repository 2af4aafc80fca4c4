#pragma once

#include "cli/Arguments.h"
#include "core/ReadLog.h"
#include "sim/Simulation.h"

#include "scene/Quality.h"
#include <QImage>

class QGuiApplication;

namespace lapidary {

/// The process's own arguments, which Qt's application objects ask for and keep.
struct Process {
    int argc = 0;
    char** argv = nullptr;
    /// The game of a packed folder, or empty when the program is not packed.
    QString shipped = {};
    /// The files that the command has read. Never null.
    const ReadLog* reads = nullptr;
};

struct Command {
    const char* name;
    const char* operand;
    const char* summary;
    std::span<const Arguments::Flag> flags;
    /// Throws UsageError or Error.
    void (*run)(const Arguments&, Process&);
};

[[nodiscard]] Command playCommand();
[[nodiscard]] Command newCommand();
[[nodiscard]] Command checkCommand();
[[nodiscard]] Command simulateCommand();
[[nodiscard]] Command testCommand();
[[nodiscard]] Command mapCommand();
[[nodiscard]] Command inspectCommand();
[[nodiscard]] Command replayCommand();
Command editCommand();
Command designCommand();
Command importCommand();
Command exportCommand();
Command renderCommand();
[[nodiscard]] Command packCommand();
/// Every command of the program.
[[nodiscard]] std::vector<Command> commands();
/// Opens the launcher, which is what the program does without a command.
void runLauncher(Process& process);

struct EditRequest;
/// Opens the editor where a player has asked for it, and returns when it is closed. The display must be open.
void runEditor(const EditRequest& request);

struct ShellOptions;
/// Runs the shell in a window, by the flags `--frames`, `--screenshot` and `--json`. That prints `facts` too.
void runShell(ShellOptions options, const Arguments& arguments, Process& process, QJsonObject facts = {});

/// The number of worker threads that `--threads` asks for.
[[nodiscard]] int threadsOf(const Arguments& arguments);
/// The window size that `--size` asks for, if any.
std::optional<QSize> sizeOf(const Arguments& arguments);
/// The flag `quality`, if it is given.
[[nodiscard]] std::optional<Quality> qualityOf(const Arguments& arguments);
/// Throws Error.
void saveScreenshot(const QImage& picture, const QString& path);

/// Faults that are printed as they are, each as `file:line: cause`, even if there is only one.
class FaultList : public Error {
public:
    using Error::Error;
};

/// An application that can check games, and needs no display.
[[nodiscard]] std::unique_ptr<QGuiApplication> openForChecking(Process& process);
/// Checks a game, and prints its warnings. Throws FaultList.
[[nodiscard]] std::shared_ptr<const Game> faultlessGame(const std::filesystem::path& game);

/// The start options that `--seed` and `--level` ask for. Throws Error if the game has no such level.
[[nodiscard]] StartOptions startOf(const Arguments& arguments, const Game& game);

/// The bounds of an x or z coordinate.
inline constexpr Arguments::Bounds anywhere{-coordinateLimit, coordinateLimit};

/// Runs the program and returns its exit status: 0, 1 for bad input or a failure, or 2 for wrong usage.
int runCommandLine(int argc, char** argv);

} // namespace lapidary
