#pragma once

#include "devtools/DebugContext.h"

namespace lapidary {

/// Live editing of the rules that are in force at the tick shown, and recomputing from there.
class RulesProbe : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The tools have one.")
    /// The file in front, by its short name, or empty in a game without rules.
    Q_PROPERTY(QString name READ name NOTIFY changed FINAL)
    Q_PROPERTY(QString text READ text NOTIFY textChanged FINAL)
    /// Whether any file has edits that have not been tried, and whether any differs from the one on the disk.
    Q_PROPERTY(bool untried READ isUntried NOTIFY changed FINAL)
    Q_PROPERTY(bool unsaved READ isUnsaved NOTIFY changed FINAL)
    Q_PROPERTY(QString fault MEMBER m_fault NOTIFY changed FINAL)

public:
    /// The context must outlive it.
    explicit RulesProbe(DebugContext& context) : m_context(&context) {}

    /// A file's path from the folder of rules.
    [[nodiscard]] static std::string shortName(const std::string& file);

    void follow();
    /// Tells it what the game's rule files hold on the disk.
    void setSaved(std::vector<LuaSource> files);
    void clear();

    [[nodiscard]] QString name() const { return QString::fromStdString(shortName(m_file)); }
    [[nodiscard]] QString text() const;
    [[nodiscard]] bool isUntried() const;
    [[nodiscard]] bool isUnsaved() const;

    /// The rule files as entries of a PickList, each with its `file`.
    Q_INVOKABLE [[nodiscard]] QVariantList files() const;
    Q_INVOKABLE void open(const QString& file, int line);
    Q_INVOKABLE void type(const QString& text);
    Q_INVOKABLE void revert();
    /// Puts the edited rules in force. Returns false if they have a fault.
    Q_INVOKABLE bool apply();
    Q_INVOKABLE void save();

Q_SIGNALS:
    void changed();
    /// The text has changed, other than by typing.
    void textChanged();
    void lineRevealed(int line);

private:
    /// The rules in force, with the unapplied edits in their places.
    [[nodiscard]] std::vector<LuaSource> edited() const;
    [[nodiscard]] bool check();

    DebugContext* m_context;
    /// The rules in force, and the value by which the state records their replacement.
    std::vector<LuaSource> m_running;
    std::optional<Value> m_replacement;
    std::vector<LuaSource> m_saved;
    std::map<std::string, std::string> m_drafts;
    std::string m_file;
    QString m_fault;
};

/// The value of an actions::rules for these files: nothing if they are those that the world was opened with.
[[nodiscard]] Value replacementOf(const Game& opened, std::span<const LuaSource> files);

} // namespace lapidary
