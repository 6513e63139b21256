# The About page.

view-about = About
about-title = About this page
about-what = Magic squares shows how magic squares are built, one step at a time, and lets you try it yourself. It is for school maths and a first course in programming. Anyone may use, copy and change it, free of charge, under the MIT licence.
about-version = Version { $version }. The Chinese texts were written by a language model, and no native speaker has reviewed them.
about-stick = On a USB stick
about-stick-how = The whole page comes as one file, magic-squares.html. Copy it to the stick and double-click it. It needs no internet, and does everything but run students’ programs.
about-stick-this = You have the whole page in one file. Copy that file to the stick and double-click it. It needs no internet, and does everything but run students’ programs.
about-site = On your school’s site
about-site-how = Upload that same file, and give the class its address. To run students’ programs too, unzip magic-squares-site.zip from the project’s downloads into any folder of the site. There is nothing to install.
about-downloads = Go to the downloads
about-stored = What is stored on this device
about-stored-work = Your language and theme, your practice, your own lessons, and any address that you typed under Share.
about-stored-page = A copy of the page, and of any compiler that you used, so that it works offline.
about-stored-remove = To remove it all, clear this site’s data in the browser’s settings, and the history, since an address may hold a square or a program.
about-sent = Nothing is sent anywhere
about-sent-how = There is no account, no cookie and no tracking. The page fetches its own files from the site that it is on, and does all its work on this device, even running a program.
about-sent-links = A link holds what is showing. It reaches someone else only if you give it to them.
about-licences = Licences of all that is included
about-stored-texts = The squares, files, programs and puzzles that you type or open. “My work” lists them, and can delete them.
