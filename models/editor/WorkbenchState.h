#pragma once

#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace lapidary {

/// What the window shows besides its lists and forms. A text that is empty hides its place.
struct WorkbenchState {
    Q_GADGET
    QML_ANONYMOUS
    Q_PROPERTY(QStringList menus MEMBER menus FINAL)
    Q_PROPERTY(QString message MEMBER message FINAL)
    Q_PROPERTY(bool failed MEMBER failed FINAL)
    Q_PROPERTY(QString busy MEMBER busy FINAL)
    Q_PROPERTY(bool cancels MEMBER cancels FINAL)
    Q_PROPERTY(QString document MEMBER document FINAL)
    Q_PROPERTY(QString canvas MEMBER canvas FINAL)
    Q_PROPERTY(QString hint MEMBER hint FINAL)
    Q_PROPERTY(QString picture MEMBER picture FINAL)
    Q_PROPERTY(QString banner MEMBER banner FINAL)
    Q_PROPERTY(QString layersTitle MEMBER layersTitle FINAL)
    Q_PROPERTY(QString entitiesTitle MEMBER entitiesTitle FINAL)
    Q_PROPERTY(QString paletteTitle MEMBER paletteTitle FINAL)
    Q_PROPERTY(int paletteColumns MEMBER paletteColumns FINAL)
    Q_PROPERTY(bool paletteNames MEMBER paletteNames FINAL)
    Q_PROPERTY(bool paletteDrags MEMBER paletteDrags FINAL)
    Q_PROPERTY(bool palettePicksOnce MEMBER palettePicksOnce FINAL)
    Q_PROPERTY(QString question MEMBER question FINAL)
    Q_PROPERTY(QString questionText MEMBER questionText FINAL)
    Q_PROPERTY(QString questionFault MEMBER questionFault FINAL)
    Q_PROPERTY(double questionLabelShare MEMBER questionLabelShare FINAL)
    Q_PROPERTY(QStringList answers MEMBER answers FINAL)

public:
    // The workbench as a whole. `busy` is the title of the work under way, and `cancels` whether that can be
    // cancelled.
    QString title;
    QStringList menus;
    QString message;
    bool failed = false;
    QString busy;
    bool cancels = true;

    // The active document.
    QString document;
    QString canvas;
    QString hint;
    QString picture;
    QString banner;
    QString layersTitle;
    QString entitiesTitle;
    QString paletteTitle;
    int paletteColumns = 0;
    bool paletteNames = false;
    bool paletteDrags = false;
    bool palettePicksOnce = false;
    // The dialog.
    QString question;
    QString questionText;
    QString questionFault;
    double questionLabelShare = 0;
    QStringList answers;

    bool operator==(const WorkbenchState&) const = default;
};

} // namespace lapidary
