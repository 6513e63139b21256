# My work: the store, its pupils and its backup.

view-work = My work
pupils = Who is using this device
pupil-first = No name
pupil-unnamed = { $number ->
    [1] { $badge }
   *[other] { $badge } { $number }
}
pupil-change = Change the name or picture
pupil-name = Name
pupil-delete = Delete { $name } and all this work
badge-star = Star
badge-moon = Moon
badge-heart = Heart
badge-leaf = Leaf
badge-fish = Fish
badge-sun = Sun
badge-boat = Boat
badge-house = House
stored-square = A square to check
stored-program = A program
stored-class = { $count ->
    [one] A class’s file
   *[other] A class’s { $count } files
}
stored-puzzles = { $count ->
    [one] A puzzle of my own
   *[other] { $count } puzzles of my own
}
stored-lesson = A lesson
store-empty = Nothing yet. The boards that you fill, and the squares, programs and lessons that you write, are kept here.
store-begin = Try a puzzle
store-open = Open
store-delete = Delete: { $name }
store-deleted = Deleted.
store-other-version = An earlier version, from another tab or a backup
store-prefer = Use this one
store-unread = { $count ->
    [one] One item is from a later version of this page. It is left as it is, and goes into the backup.
   *[other] { $count } items are from a later version of this page. They are left as they are, and go into the backup.
}
store-failed = Your last change was not saved. The browser’s storage may be full.
store-none = This browser keeps nothing for this page, so your work will go when you close it.
backup = Backup
backup-why = Work is kept only in this browser. A backup holds all of it, every pupil’s too, and can be restored on another device.
backup-save = Save a backup
backup-restore = Restore a backup
backup-added = { $count ->
    [0] The backup has nothing newer than what is here.
    [one] Restored one item.
   *[other] Restored { $count } items.
}
backup-older = { $count ->
    [one] One item is newer here, so the backup’s is listed as an earlier version.
   *[other] { $count } items are newer here, so the backup’s are listed as earlier versions.
}
backup-not-one = This file is not a backup from this page. Nothing was changed.
backup-damaged = This backup is damaged or cut short. Nothing was changed.
backup-later = This backup is from a later version of the page. Open it there. Nothing was changed.
share-no-store = The link has none of this work. To take it to another device, save a backup.
backup-under = The backup’s work is kept apart, under { $name }.
