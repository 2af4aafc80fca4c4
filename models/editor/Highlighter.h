#pragma once

#include <QQuickTextDocument>
#include <QSyntaxHighlighter>
#include <QtQml/qqmlregistration.h>

namespace lapidary {

/// Colours Lua, JSON and QML in a text pane.
class Highlighter : public QSyntaxHighlighter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQuickTextDocument* target READ target WRITE setTarget FINAL)
    /// The colours of comments, keys, texts, numbers, keywords and types.
    Q_PROPERTY(QVariantList colours MEMBER m_colours FINAL)
    /// The name of the file, whose ending tells the language.
    Q_PROPERTY(QString file READ file WRITE setFile FINAL)

public:
    explicit Highlighter(QObject* parent = nullptr) : QSyntaxHighlighter(parent) {}

    QQuickTextDocument* target() const { return m_target; }
    void setTarget(QQuickTextDocument* target);
    QString file() const { return m_file; }
    void setFile(const QString& file);

protected:
    void highlightBlock(const QString& text) override;

private:
    void highlightQml(const QString& text);
    void highlightLuaOrJson(const QString& text);
    void highlightYarn(const QString& text);
    /// Gives each match the colour of its last group, within a part of the block.
    void colourGroups(const QRegularExpression& pattern, const QString& text, qsizetype offset = 0);

    QQuickTextDocument* m_target = nullptr;
    QVariantList m_colours;
    QString m_file;
};

} // namespace lapidary
